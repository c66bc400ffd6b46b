"""What the chat's server draws, without a browser."""

import datetime
import re

import pytest

from agent import Settings
from agent.reply import Citation
from agent.store.records import Exchange, Transcript
from tests.scripted_server import stock
from ui.api.completions import as_content
from ui.chat.actions import Actions, Ask
from ui.chat.case import case_card, read_case
from ui.chat.markup import prose
from ui.chat.printable import printable_case
from ui.service.consultations import Consultations
from ui.service.visitor import Visitor

RINGS = "My tomato has brown spots with rings like a target. Just answer."


def transcript_of(*replies):
    now = datetime.datetime.now(datetime.UTC)
    exchanges = [Exchange(text="", photos=[], reply=reply) for reply in replies]
    times = {"created": now, "updated": now}
    return Transcript(id="c", title="", turns=1, place=None, exchanges=exchanges, **times)


def test_only_emphasis_lists_and_quotes_become_markup():
    shown = prose(
        "**a** <img src=x> ![b](c) [d](javascript:e) <https://f.example> &#60;\n\n- g\n\n> h\n\n"
        "# i\n\n<script>j</script>\n\n[k]: https://l.example"
    )
    assert set(re.findall(r"<(\w+)", shown)) == {"p", "strong", "ul", "li", "blockquote"}


@pytest.mark.parametrize("url", ["https://pub.example/a", "javascript://pub.example/%0Ax()", None])
def test_a_publishers_quote_stands_apart_and_stays_text(talk, home, url):
    reply = talk(RINGS)
    quoted = {"title": "<i>Sheet</i>", "quote": "<img src=x> Mulch.", "publisher": "Pub", "page": 3}
    reply.citations = [reply.citations[0], Citation(kind="document", url=url, **quoted)]
    transcript, settings = transcript_of(reply), Settings(home=home)
    card = case_card(read_case(transcript, {}), settings)
    for page in (card, printable_case(transcript, {}, settings)):
        (figure,) = re.findall(r"<figure.*?</figure>", page, re.S)
        assert "<blockquote>&lt;img src=x&gt; Mulch.<" in figure
        assert "Pub, page 3" in figure
        assert ("href" in figure) == (url == "https://pub.example/a")
        assert "Our summary" in page.replace(figure, "")


def test_each_source_is_credited_to_whoever_wrote_it(talk, home):
    reply = talk(RINGS)
    title = "![a](//b.example/c) <img src=d>"
    reply.citations = [
        Citation(kind="handbook", title="River blotch", url=None, quote="Ours."),
        Citation(
            kind="document", title=title, url=None, quote="A scan.", page=2, model_written=True
        ),
    ]
    card = case_card(read_case(transcript_of(reply), {}), Settings(home=home))
    assert "own entry" in card and "model read a picture" in card
    assert "publishers" not in card and "written by an AI model" not in card
    assert as_content(reply).splitlines()[-2:] == [
        r"- !\[a](//b.example/c) \<img src=d>, page 2, as a model read the picture",
        "- River blotch, our handbook",
    ]


def test_thanks_leaves_the_causes_and_sources_on_the_card(talk):
    case = read_case(transcript_of(talk(RINGS), talk(RINGS, "Thanks!")), {})
    assert case.causes[0][0] == case.sources[0].title == "Early blight"


def test_the_step_and_the_text_come_before_the_reply_and_a_retry_adds_no_turn(server, home):
    server.will(stock(), "It is blight. Mulch the bed.")
    service = Consultations(Settings(home=home, base_url=server.url, model="m"))
    actions, me, ask = Actions(service), Visitor("me"), Ask(key="1", text="Spots on my tomato")
    live = [view.live for view in actions.send(me, ask)]
    assert any("Writing the answer" in html and "It is blight." in html for html in live[:-1])
    assert "Mulch the bed." in list(actions.send(me, ask))[-1].dialogue
    assert [summary.turns for summary in service.conversations(me)] == [1]
    service.close()
