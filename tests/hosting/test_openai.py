"""The OpenAI-compatible routes, through OpenAI's own client."""

import socket

import openai
import pytest

from tests.hosting.conftest import say
from tests.hosting.servers import encoded
from tests.scripted_server import Say, stock

SPOTS = {"role": "user", "content": "My tomato leaves have spots"}


def client_of(service):
    return openai.OpenAI(base_url=f"{service.url}/v1", api_key="unused", max_retries=0)


def chat(service, messages, **more):
    return client_of(service).chat.completions.create(
        model="plantclinic", messages=messages, **more
    )


def with_image(url):
    parts = [{"type": "text", "text": SPOTS["content"]}]
    return {"role": "user", "content": [*parts, {"type": "image_url", "image_url": {"url": url}}]}


def test_streamed_and_whole_replies_agree_and_nothing_is_stored(local, visit):
    before = visit(local).get("/v1/conversations").json()
    assert [model.id for model in client_of(local).models.list()] == ["plantclinic"]
    messages = [
        {"role": "system", "content": "You are a helpful assistant with a wilting orchid."},
        {"role": "assistant", "content": "Hello! How can I help?"},
        {
            "role": "user",
            "content": [{"type": "text", "text": "How do I treat aphids on my rose?"}],
        },
    ]
    whole = chat(local, messages, temperature=0.3, tools=[], extra_body={"novel": 1})
    content = whole.choices[0].message.content
    assert content.startswith(whole.plantclinic["utterance"])
    assert "aphid" in content.lower() and "Sources:" in content and "orchid" not in content
    *chunks, usage = chat(local, messages, stream=True, stream_options={"include_usage": True})
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == content
    assert len(chunks) > 4 and chunks[-1].choices[0].finish_reason == "stop"
    assert (usage.choices, usage.usage.total_tokens) == ([], 0)
    assert visit(local).get("/v1/conversations").json() == before


def test_a_dialogue_goes_as_a_stored_one_does_even_on_another_replica(local, serve, visit):
    messages, conversation = [], None
    for text, service in [(SPOTS["content"], local), ("6", local), ("2", serve()), ("ok", local)]:
        messages.append({"role": "user", "content": text})
        completion = chat(service, messages)
        messages.append(completion.choices[0].message.model_dump())
        stored = say(visit(local), text, conversation).json()
        conversation = stored["conversation"]
        assert completion.plantclinic["utterance"] == stored["utterance"]
        assert completion.plantclinic["goal_state"] == stored["goal_state"]
    assert "Just answer" in messages[1]["content"]
    assert "6. Not sure" in messages[1]["content"] != messages[3]["content"]


def test_another_advisers_dialogue_is_a_history(local, photo):
    reply = chat(
        local,
        [
            with_image(f"data:image/jpeg;base64,{encoded(photo)}"),
            {
                "role": "assistant",
                "content": "Could it be a cucumber? What do the spots look like?",
            },
            {"role": "user", "content": "They have rings like a target"},
        ],
    ).plantclinic
    assert reply["candidates"][0]["name"] == "Early blight" and len(reply["photos"]) == 1
    assert [f["value"] for f in reply["goal_state"]["known"] if f["slot"] == "plant"] == ["tomato"]


@pytest.mark.parametrize("stream", [False, True])
def test_errors_have_openais_shape_and_no_url_is_fetched(local, server, stream):
    fetches = []
    server.verify_request = lambda *_: fetches.append(1)
    for messages, code in [
        ([with_image(f"{server.url}/leaf.jpg")], "invalid_image_url"),
        ([with_image("data:image/png;base64,AAAA")], "photo_unreadable"),
        ([{"role": "user", "content": ""}], "empty_message"),
        ([{"role": "user", "content": [{"type": "input_audio"}]}], "bad_input"),
        ([{"role": "system", "content": "Hello"}], "bad_input"),
        ([], "bad_input"),
    ]:
        with pytest.raises(openai.BadRequestError) as raised:
            chat(local, messages, stream=stream)
        assert (raised.value.code, raised.value.type) == (code, "invalid_request_error")
    assert fetches == []


def test_a_model_server_that_is_still_starting_costs_only_a_warning(serve):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1"
        reply = chat(serve(base_url=url, model="m", retries=0), [SPOTS]).plantclinic
    assert reply["engine"] == "embedded" and "cannot connect" in reply["warnings"][0]
    assert "127.0.0.1" not in reply["warnings"][0]


def test_a_model_sees_the_photo_again_and_a_broken_answer_starts_afresh(serve, server, photo):
    service = serve(base_url=server.url, model="m", captions=False, retries=0)
    server.will(stock(), "It may be early blight.")
    messages = [with_image(f"data:image/jpeg;base64,{encoded(photo)}")]
    first = chat(service, messages)
    unstreamed = sum(not request.get("stream") for request in server.requests)  # it counts those
    assert (first.usage.prompt_tokens, first.usage.total_tokens) == (
        10 * unstreamed,
        15 * unstreamed,
    )
    assert unstreamed > 0
    messages.append(first.choices[0].message.model_dump())
    messages.append({"role": "user", "content": "How do I treat early blight?"})
    server.requests.clear()
    server.will(stock(), Say("Pick off the leaves. Then you", finish=None))
    chunks = list(chat(service, messages, stream=True))
    assert "data:image/jpeg" in str(server.requests[0]) and chunks[-1].plantclinic["turn"] == 2
    broken, fresh = "".join(c.choices[0].delta.content or "" for c in chunks).split("\n\n---\n\n")
    assert broken == "Pick off the leaves." and "the embedded engine answered" in fresh
