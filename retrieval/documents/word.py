"""Word documents. Headers, footers, comments and deleted text are left out."""

import zipfile
from pathlib import Path

import mammoth
from lxml import etree

from retrieval.documents.about import make_document, real_title, stated_date
from retrieval.documents.markup import Walk, parse_html
from retrieval.documents.model import Describe, Document
from retrieval.documents.outline import Outline
from retrieval.errors import InputError
from retrieval.records import MEGABYTE

MAX_XML = 50 * MEGABYTE  # several thousand pages

_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        "p[style-name^='toc '] => !",
        *(f"p[style-name='heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)),
    ]
)


def word_document(path: Path, describe: Describe | None) -> Document:
    images: object = mammoth.images.data_uri if describe else lambda image: []
    try:
        with zipfile.ZipFile(path) as archive:
            parts = [part for part in archive.infolist() if "/media/" not in part.filename]
            if sum(part.file_size for part in parts if part.filename.endswith(".xml")) > MAX_XML:
                limit = f"{MAX_XML // MEGABYTE} MB"
                raise InputError(f"{path}: its text unpacks to more than {limit}", "too_large")
            stored = _properties(archive)
        with path.open("rb") as file:
            page = mammoth.convert_to_html(
                file, style_map=_STYLES, convert_image=images, include_embedded_style_map=False
            ).value
    except InputError:
        raise
    except Exception as error:  # the library passes on the errors of its zip and XML readers
        raise InputError(
            f"{path}: the Word file is damaged or cut short", "damaged_file"
        ) from error
    root, outline = parse_html(page, str(path)), Outline()
    Walk(outline, describe).read(root)
    # A stored title is often left over from the file that this one was copied from.
    styled = next((heading.text_content() for heading in root.iter("h1")), "")
    title = styled or real_title(stored.get("title")) or outline.first_heading() or path.stem
    sections = outline.sections(title)
    date = stated_date(sections) or stored.get("modified")
    return make_document(
        {"title": title, "publisher": stored.get("Company"), "date": date}, sections
    )


def _properties(archive: zipfile.ZipFile) -> dict[str, str]:
    parser = etree.XMLParser(resolve_entities=False)
    return {
        etree.QName(element).localname: element.text or ""
        for name in {"docProps/core.xml", "docProps/app.xml"}.intersection(archive.namelist())
        for element in etree.fromstring(archive.read(name), parser).iterfind("*")
    }
