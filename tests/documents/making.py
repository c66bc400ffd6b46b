"""Small documents of each kind, made on the spot."""

import io

from PIL import Image, ImageDraw
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from retrieval.documents.read import read_documents


def read(path, content=None, describe=None):
    """The documents of a file, and the faults that were reported on the way."""
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    faults = []
    return list(read_documents(path, describe, faults.append)), [str(fault) for fault in faults]


def outline(document):
    return [(section.heading, section.text) for section in document.sections]


def png(color="green", size=(300, 200)):
    data = io.BytesIO()
    Image.new("RGB", size, color).save(data, "PNG")
    return data.getvalue()


def scanned_page():
    image = Image.new("RGB", (600, 800), "ivory")
    ImageDraw.Draw(image).text((50, 50), "Lime the beds in fall.", fill="black")
    return image


class Pdf(Canvas):
    def __init__(self, path, **options):
        super().__init__(str(path), pagesize=(600, 800), **options)

    def write(self, left, top, *lines, size=11, bold=False):
        self.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        for number, line in enumerate(lines):
            self.drawString(left, 800 - top - 14 * number, line)

    def ruled(self, top, rows):
        self.grid([50, 200, 350], [800 - top - 20 * row for row in range(len(rows) + 1)])
        for number, cells in enumerate(rows):
            for left, cell in zip((55, 205), cells, strict=True):
                self.write(left, top + 14 + 20 * number, cell)

    def picture(self, image, box=(0, 0, 600, 800)):
        self.drawImage(ImageReader(image), *box)
