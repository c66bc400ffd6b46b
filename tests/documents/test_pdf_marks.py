"""However a page was drawn, it reads as it looks."""

import pytest

from tests.documents.making import Pdf, outline, read

ROWS = [["Kind", "Days"], ["Bush", "55"], ["Pole", "65"]]


def text_of(pdf, path):
    path.write_bytes(pdf.getpdfdata())
    (document,), _ = read(path)
    return " ".join(" ".join(text for _, text in outline(document)).split())


@pytest.mark.parametrize(
    ("turn", "origin"), [(0, (0, 0)), (90, (800, 0)), (180, (600, 800)), (270, (0, 600))]
)
def test_a_table_in_a_moved_group_on_a_turned_page(tmp_path, turn, origin):
    pdf = Pdf(tmp_path / "beans.pdf")
    pdf.beginForm("table")
    pdf.ruled(200, ROWS)
    pdf.endForm()
    pdf.setPageRotation(turn)
    pdf.translate(*origin)
    pdf.rotate(turn)
    pdf.write(50, 150, "Sow beans in May.")
    pdf.translate(30, -100)
    pdf.doForm("table")
    said = text_of(pdf, tmp_path / "beans.pdf")
    assert said == "Sow beans in May. Kind | Days Bush | 55 Pole | 65"


def test_level_text_keeps_the_order_of_drawing_and_a_superscript_its_word(tmp_path):
    pdf = Pdf(tmp_path / "heat.pdf")
    line = pdf.beginText(320, 600)
    for rise, piece in [(0, "Keep it at 21"), (4, "o"), (0, "C.")]:
        line.setFont("Helvetica", 7 if rise else 11)
        line.setRise(rise)
        line.textOut(piece)
    pdf.drawText(line)
    pdf.write(50, 200, "Then water it.")
    assert text_of(pdf, tmp_path / "heat.pdf") == "Keep it at 21oC. Then water it."
