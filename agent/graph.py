"""One turn of a consultation, as a graph."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, TypedDict

from langgraph.channels import UntrackedValue
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from agent.engines.protocol import Engine
from agent.findings import Brief, Evidence, Log, Verdict
from agent.policy.questions import leading_gaps
from agent.reply import Reply
from agent.resources import Resources
from agent.state import Conversation
from agent.steps.check import Checker
from agent.steps.close import close_turn
from agent.steps.consult import consult_library
from agent.steps.decide import decide_turn
from agent.steps.intake import take_in
from agent.steps.look import look_at_photos
from agent.steps.retrieve import gather_evidence
from agent.steps.weigh import weigh_causes
from agent.turn import Logged, Turn
from retrieval.errors import ClinicError

NO_LIBRARY = "The office's library could not be read, so this reply does without it."


@dataclass
class Context:
    resources: Resources
    engine: Engine
    conversation_id: str
    turn: Turn
    history: Sequence[Logged] = ()
    log: Log = field(default_factory=Log)


class State(TypedDict, total=False):
    saved: dict[str, Any]  # the conversation as plain JSON: all that is stored
    conversation: Annotated[Conversation, UntrackedValue]
    evidence: Annotated[Evidence, UntrackedValue]
    brief: Annotated[Brief, UntrackedValue]
    verdict: Annotated[Verdict, UntrackedValue]
    checker: Annotated[Checker, UntrackedValue]
    reply: Annotated[Reply, UntrackedValue]


Graph = CompiledStateGraph[State, Context, State, State]


def intake(state: State, runtime: Runtime[Context]) -> State:
    context = runtime.context
    conversation = Conversation.restore(state["saved"])
    take_in(conversation, context.turn, context.history, context.resources.photos)
    return {"conversation": conversation}


def look(state: State, runtime: Runtime[Context]) -> State:
    context, resources = runtime.context, runtime.context.resources
    gallery = resources.gallery if resources.retrieval else None
    look_at_photos(state["conversation"], resources.photos, gallery, context.engine, context.log)
    return {"conversation": state["conversation"]}


def track(state: State, runtime: Runtime[Context]) -> State:
    runtime.context.engine.track(state["conversation"], runtime.context.log)
    return {"conversation": state["conversation"]}


def retrieve(state: State, runtime: Runtime[Context]) -> State:
    resources = runtime.context.resources
    if not resources.retrieval:
        return {"evidence": Evidence()}
    return {"evidence": gather_evidence(state["conversation"], resources.knowledge)}


def weigh(state: State, runtime: Runtime[Context]) -> State:
    conversation, evidence = state["conversation"], state["evidence"]
    resources = runtime.context.resources
    weighing = weigh_causes(conversation, evidence, resources.ranker, resources.knowledge)
    gaps = resources.order_gaps(weighing.gaps)
    weighing.gaps = leading_gaps(gaps, conversation.case, resources.knowledge)
    brief = Brief(conversation, evidence, weighing)
    if resources.retrieval:  # only now, since the likely causes guide the search
        _add_excerpts(brief, resources, runtime.context.log)
    return {"brief": brief}


def decide(state: State, runtime: Runtime[Context]) -> State:
    resources = runtime.context.resources
    return {"verdict": decide_turn(state["brief"], resources.policy, resources.knowledge.encoder)}


def ask(state: State, runtime: Runtime[Context]) -> State:
    brief, checker = state["brief"], _checker(state, runtime)
    checker.feed(runtime.context.engine.word_question(brief, brief.weighing.gaps[0]))
    return {"checker": checker}


def answer(state: State, runtime: Runtime[Context]) -> State:
    checker = _checker(state, runtime)
    for piece in runtime.context.engine.word_answer(state["brief"], runtime.context.log):
        checker.feed(piece)
    return {"checker": checker}


def check(state: State, runtime: Runtime[Context]) -> State:
    brief, verdict, context = state["brief"], state["verdict"], runtime.context
    state["checker"].finish(answered=verdict.decision == "Respond")
    reply = close_turn(
        brief,
        verdict,
        state["checker"],
        context.resources.knowledge.book,
        context.conversation_id,
        context.engine.name,
        context.log,
    )
    return {"reply": reply, "saved": brief.conversation.model_dump(mode="json")}


def _add_excerpts(brief: Brief, resources: Resources, log: Log) -> None:
    try:
        brief.evidence.excerpts = consult_library(
            brief, resources.library, resources.knowledge, resources.office
        )
    except ClinicError as error:
        if resources.library.hides:  # an evaluation must not go on quietly without it
            raise
        logging.getLogger(__name__).warning("%s", error)  # it names a path, so not for gardeners
        log.warn(NO_LIBRARY)


def _checker(state: State, runtime: Runtime[Context]) -> Checker:
    resources = runtime.context.resources
    return Checker(
        state["brief"], resources.knowledge.book, resources.office, runtime.stream_writer
    )


def build_graph() -> Graph:
    graph = StateGraph(State, context_schema=Context)
    graph.add_sequence([intake, look, track, retrieve, weigh, decide])
    graph.add_node(ask).add_node(answer).add_node(check)
    graph.add_edge(START, "intake")
    graph.add_conditional_edges(
        "decide", lambda state: state["verdict"].decision, {"Clarify": "ask", "Respond": "answer"}
    )
    graph.add_edge("ask", "check").add_edge("answer", "check").add_edge("check", END)
    return graph.compile()
