"""Tables of articles, or of questions and answers: a document for each row."""

from collections.abc import Iterator
from pathlib import Path

from retrieval.documents.model import Document, Section
from retrieval.records import OnFault
from retrieval.tables import read_table

COLUMNS = dict.fromkeys(("title", "url", "publisher", "state", "text", "question", "answer"), ())


def row_documents(path: Path, on_fault: OnFault) -> Iterator[Document]:
    for row in read_table(path, COLUMNS, on_fault):
        fields = row.fields
        text = fields.get("text") or fields.get("answer", "")
        if isinstance(text, list):
            text = "\n".join(answer["text"] for answer in text if answer["role"] == "expert")
        parts = [part.partition("\n") for part in f"\n## \n{text}".split("\n## ")[1:]]
        yield Document(
            id=fields.get("url") or row.place,
            title=fields.get("title") or fields.get("question", "")[:80],
            sections=tuple(Section(body.strip(), head) for head, _, body in parts if body.strip()),
            url=fields.get("url"),
            publisher=fields.get("publisher"),
            state=fields.get("state"),
            question=fields.get("question", ""),
        )
