"""The chat page in Gradio: its parts, and the events that fill them.

The parts are HTML components. Gradio's own chat box would put every photo, location tags and all,
in a file cache that all visitors share, and cannot open a camera or preview HEIC.
"""

from collections.abc import Callable, Iterator
from dataclasses import astuple
from typing import Any
from urllib.parse import quote

import gradio as gr
from fastapi import FastAPI
from pydantic import ValidationError

from agent import ClinicError
from agent.steps.intake import MAX_PHOTOS
from retrieval.errors import first_fault
from ui.chat.actions import Actions, Ask, View, refusal
from ui.chat.case import case_card
from ui.chat.markup import render, static
from ui.service.consultations import Consultations
from ui.service.visitor import Visitor, visitor_of

EXAMPLES = [
    "My tomato leaves have brown spots",
    "Something is eating my rose leaves",
    "When should I prune hydrangeas?",
    "Suggest a perennial for dry shade",
]
_SPARE_THREADS = 40  # for opening and deleting while every turn's thread waits on a model


def mount_page(app: FastAPI, service: Consultations) -> None:
    style = static("colors.css", "layout.css", "controls.css", "dialogue.css", "case.css")
    icon = quote(render("favicon"))
    gr.mount_gradio_app(
        app,
        _build(service),
        path="/",
        theme=gr.themes.Base(font=["system-ui", "sans-serif"], font_mono=["monospace"]),
        # `css` would be rewritten to fit Gradio's own layout.
        head=f'<style>{style}</style><link rel="icon" href="data:image/svg+xml,{icon}">',
        blocked_paths=[str(service.settings.home)],
        max_file_size=1,  # the page uploads nothing to Gradio
        show_error=False,
        run_history=False,
        enable_monitoring=False,
        footer_links=[],
        ssr_mode=False,
    )


def _build(service: Consultations) -> gr.Blocks:
    settings, actions = service.settings, Actions(service)
    with gr.Blocks(title="plantclinic", analytics_enabled=False, fill_width=True) as page:
        with gr.Column(elem_id="clinic"):
            _part("top", render("top", settings=settings))
            history = _part("history", "")
            strip = _part("strip", "")
            with gr.Column(elem_id="talk"):
                _part("welcome", render("welcome", settings=settings, examples=EXAMPLES))
                dialogue = _part("dialogue", "")
                _part("outgoing", '<div class="gardener" hidden></div>')
                live = _part("live", "", static("photos.js", "panels.js", "messages.js", "page.js"))
            _part("composer", render("composer", most_photos=MAX_PHOTOS))
            card = _part("card", case_card(None, settings))
            _part("dialogs", render("dialogs", settings=settings))
        events = {
            live.submit: actions.send,
            live.select: actions.open,
            live.delete: actions.delete,
            live.like: actions.rate,
        }
        for listen, action in events.items():
            listen(
                _handler(action),
                outputs=[live, dialogue, card, strip, history],  # in the order of `View`
                show_progress="hidden",
                api_visibility="private",
                trigger_mode="multiple",
            ).failure(None, js="() => { document.dispatchEvent(new Event('clinic-lost')) }")
        page.load(None, js="() => { document.dispatchEvent(new Event('clinic-ready')) }")
    # The service has its own queue and refuses at once, so Gradio's must hold nothing back.
    hosting = settings.hosting
    page.max_threads = hosting.turns_at_once + hosting.turns_waiting + _SPARE_THREADS
    page.queue(default_concurrency_limit=None, max_size=page.max_threads)
    return page  # type: ignore[no-any-return]


def _part(name: str, html: str, script: str | None = None) -> Any:
    return gr.HTML(html, elem_id=name, js_on_load=script, apply_default_css=False)


def _handler(action: Callable[[Visitor, Ask], Iterator[View]]) -> Callable[..., Iterator[Any]]:
    def views(request: gr.Request, event: gr.EventData) -> Iterator[View]:
        try:
            yield from action(visitor_of(request), Ask.model_validate(event._data))
        except ValidationError as error:
            yield refusal(first_fault(error))
        except ClinicError as error:
            yield refusal(str(error))

    def handle(request: gr.Request, event: gr.EventData) -> Iterator[Any]:
        for view in views(request, event):
            yield [gr.skip() if html is None else html for html in astuple(view)]

    return handle
