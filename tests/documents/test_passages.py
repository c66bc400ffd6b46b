import pytest
from tokenizers import Tokenizer

from retrieval.documents.model import Document, Section
from retrieval.documents.split import split_passages
from retrieval.encoders import MAX_TOKENS, _onnx_file
from tests.documents.making import read

SLUGS = (
    "Slugs feed at night on tender leaves. Slugs hide under boards by day, where it is damp. "
    "Trap slugs under boards, and lift the boards each morning. Copper tape keeps slugs from "
    "tender leaves in pots. Water in the morning, so that leaves are not damp at night for slugs. "
    "Ducks eat slugs, and so do toads that hide under damp boards. "
)
LIME = (
    "Lime raises the pH of acid soil. Test the soil before you spread lime. Clay soil needs more "
    "lime than sandy soil to change its pH. Spread lime in autumn, and dig it into the soil. "
    "Dolomite is a lime that adds magnesium to acid soil. Test the soil again in three years, "
    "since lime works slowly on clay. "
)


def passages(text, kind="text"):
    return split_passages(Document("", "Notes", (Section(text, "Spring", 3, kind),)))


def test_a_long_paragraph_is_cut_where_its_subject_changes():
    first, second = passages(SLUGS * 2 + LIME * 2)
    assert (first.text, second.text) == ((SLUGS * 2).strip(), (LIME * 2).strip())
    assert second.search_text.startswith("Notes: Spring\nLime raises") and second.page == 3


def test_paragraphs_that_would_fit_together_part_only_if_their_subjects_do():
    slugs, lime = f"{SLUGS}Lift slugs from the damp leaves.", f"{LIME}Never lime an alkaline soil."
    assert len(passages(f"{slugs}\n{slugs}")) == 1
    assert len(passages(f"{slugs}\n{lime}")) == 2


@pytest.mark.parametrize(
    "text", ["word " * 900, "x" * 5000, "园艺" * 600, "a." + " " * 10**5 + "b"]
)
def test_text_with_no_sentences_loses_nothing(text):
    assert "".join("".join(p.text for p in passages(text)).split()) == "".join(text.split())


def test_every_row_of_a_long_table_is_searched_and_brings_all_of_it():
    rows = [f"Variety {number} | {number + 50} days" for number in range(150)]
    table = "\n".join(["Name | Ripens", *rows])
    parts = passages(table, "table")
    assert len(parts) > 1 and {part.text for part in parts} == {table}
    searched = [part.search_text.split("\n") for part in parts]
    assert {lines[1] for lines in searched} == {"Name | Ripens"}
    assert [row for lines in searched for row in lines[2:]] == rows


def test_real_passages_are_verbatim_and_fit_the_encoder(data, knowledge):
    tokenizer = Tokenizer.from_file(str(_onnx_file("tokenizer.json", None)))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    lengths = []
    for document in read(data / "documents" / "uc-ipm.jsonl")[0][::5]:
        parts = split_passages(document, knowledge.encoder.fits)
        whole = "\n".join(section.text for section in document.sections)
        assert all(part.text in whole for part in parts)
        assert " ".join(part.text for part in parts).split() == whole.split()
        lengths += [len(tokenizer.encode(part.search_text).ids) for part in parts]
    assert 0.9 * MAX_TOKENS < max(lengths) <= MAX_TOKENS
