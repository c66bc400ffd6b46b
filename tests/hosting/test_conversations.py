"""The API's own routes."""

import io
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from tests.hosting.conftest import refused, say, texts
from tests.hosting.servers import encoded, wait_until


def test_a_consultation_from_photo_to_deletion(local, visit, photo):
    client = visit(local)
    first = say(client, "My tomato leaves have spots", photos=[encoded(photo)], place="Ohio").json()
    id = first["conversation"]
    second = say(client, first["choices"][0], id, answer_now=True).json()
    assert [first["decision"], second["decision"], second["turn"]] == ["Clarify", "Respond", 2]
    rating = {"helpful": True, "comment": "Thanks"}
    assert client.put(f"/v1/conversations/{id}/turns/2/feedback", json=rating).status_code == 204

    newest = client.get("/v1/conversations?limit=1").json()["conversations"]
    assert [(c["id"], c["title"]) for c in newest] == [(id, "My tomato leaves have spots")]
    transcript = client.get(f"/v1/conversations/{id}").json()
    assert transcript["place"] == "Ohio"
    kept = [(e["reply"], e["feedback"]) for e in transcript["exchanges"]]
    assert kept == [(first, None), (second, rating)]
    address = f"/v1/photos/{transcript['exchanges'][0]['photos'][0]}"
    stored = Image.open(io.BytesIO(jpeg := client.get(address).content))
    assert (stored.size, dict(stored.getexif())) == ((400, 800), {})
    assert client.post("/v1/previews", content=photo.read_bytes()).content == jpeg
    case = client.get(f"/v1/conversations/{id}/case?download=true")
    assert "data:image/jpeg" in case.text and "attachment" in case.headers["content-disposition"]

    other = say(client, "And this?", photos=[encoded(photo)]).json()["conversation"]
    assert client.delete(f"/v1/conversations/{id}").status_code == 204
    assert refused(say(client, "Hello again", id)) == (404, "not_found")
    assert client.get(address).content == jpeg
    client.delete(f"/v1/conversations/{other}")
    assert refused(client.get(address)) == (404, "not_found")


def test_a_stream_gives_steps_then_text_then_the_reply(local, visit):
    body = say(visit(local), "How do I treat aphids on my rose?", stream=True).text
    events = [(n, json.loads(d)) for n, d in re.findall(r"event: (\w+)\ndata: (.*)", body)]
    steps = [data["step"] for name, data in events if name == "step"]
    assert steps == ["intake", "look", "track", "retrieve", "weigh", "decide", "answer", "check"]
    said = [data["text"] for name, data in events if name == "text"]
    assert len(said) > 1 and said[-1] == events[-1][1]["utterance"]


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ('{"text": " ", "stream": true}', "empty_message", "empty"),
        ('{"txt": "a"}', "bad_input", "txt: not a known field"),
        ('{"text": "a", "date": "01/02/2025"}', "bad_input", "year-month-day"),
        ('{"text": "a", "photos": ["aGVsbG8="]}', "photo_unreadable", "photo 1: damaged"),
        ('{"text": "a", "photos": ["~/leaf.jpg"]}', "photo_unreadable", "not base64"),
        ('{"text": "a", "place": "\\ud83c"}', "bad_input", "place"),
        ('{"text": "a"', "bad_input", "JSON object"),
        ("[]", "bad_input", "JSON object"),
        pytest.param("[" * 100_000, "bad_input", "body", id="nested"),
    ],
)
def test_bad_requests_are_named(local, visit, body, code, words):
    headers = {"Content-Type": "application/json"}
    response = visit(local).post("/v1/conversations", content=body, headers=headers)
    assert refused(response) == (400, code)
    assert words in response.json()["error"]["message"]


def test_odd_characters_stay_text(local, visit):
    body = json.dumps(
        {"text": "my rose '; -- ? %s \ud83c \0", "history": [{"role": "adviser", "text": "\ud83c"}]}
    )
    client = visit(local)
    sent = client.post(
        "/v1/conversations", content=body, headers={"Content-Type": "application/json"}
    )
    assert "'; -- ? %s" in texts(client, sent.json()["conversation"])[0]
    assert refused(client.get("/v1/conversations/a%00'")) == (404, "not_found")


def test_a_retried_request_adds_no_turn(local, visit):
    client = visit(local)
    first, again = (say(client, "My basil is wilting", key="k1").json() for _ in range(2))
    id = first["conversation"]
    replies = [say(client, "Not sure", id, key="k2").json() for _ in range(2)]
    assert (first, replies[0]) == (again, replies[1])
    assert texts(client, id) == ["My basil is wilting", "Not sure"]
    assert refused(say(client, "Something else", id, key="k2")) == (422, "key_reused")


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_turns_sent_at_once(serve, visit, model, store, request):
    url = request.getfixturevalue("postgres").new_database() if store == "postgres" else None
    client = visit(serve(base_url=model.url, model="m", database_url=url))

    def at_once(*messages):
        model.open.clear()
        with ThreadPoolExecutor() as pool:
            sent = [pool.submit(say, client, *message) for message in messages]
            wait_until(lambda: len(model.calls) == len(messages))
            model.open.set()
        return sorted((future.result() for future in sent), key=lambda r: r.status_code)

    first, retried = at_once(*[("My basil is wilting \0 ?", None, "k")] * 2)
    assert first.json() == retried.json()
    id = first.json()["conversation"]
    won, lost = at_once(("It is in a pot", id), ("It is in a bed", id))
    assert (won.json()["turn"], refused(lost)) == (2, (409, "conflict"))
    assert say(client, "Thanks", id).json()["turn"] == len(texts(client, id)) == 3
    assert len(client.get("/v1/conversations").json()["conversations"]) == 1


def test_the_reference_is_served_from_here(local, visit):
    client = visit(local)
    paths = client.get("/openapi.json").json()["paths"]
    assert {"/v1/chat/completions", "/v1/conversations/{id}/turns", "/healthz"} <= set(paths)
    page = client.get("/docs").text
    assets = re.findall(r'(?:src|href)="(/[^"]+)"', page)
    assert "://" not in page and [client.get(a).status_code for a in assets] == [200, 200]
    assert refused(client.post("/v1/embeddings")) == (404, "not_found")
