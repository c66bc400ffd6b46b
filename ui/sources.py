"""Whose words a source holds, as plain text: for a terminal, or another program's chat window."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # importing the agent would slow every --help
    from agent.lookup import Result
    from agent.reply import Citation


def source_lines(citations: "list[Citation]") -> list[str]:
    """Publishers first, and a source that is quoted twice once."""
    ordered = sorted(citations, key=lambda citation: citation.kind == "handbook")
    return list(
        dict.fromkeys(", ".join([citation.title, *origin(citation)]) for citation in ordered)
    )


def origin(source: "Citation | Result") -> list[str]:
    if source.kind == "document":
        page = f"page {source.page}" if source.page else None
        read = "as a model read the picture" if source.model_written else None
        return list(filter(None, [source.publisher, page, read, source.url]))
    if not source.model_written:
        return list(filter(None, ["our handbook", source.url]))
    checked = f"checked against {source.url}" if source.url else "unchecked"
    return ["our handbook (model-written)", checked]
