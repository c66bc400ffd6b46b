"""Saved web pages: the article, without the site around it."""

import re
from pathlib import Path

from lxml.html import HtmlElement

from retrieval.documents.about import (
    make_document,
    real_title,
    state_of,
    stated_date,
    without_date_lines,
)
from retrieval.documents.markup import HEADINGS, Walk, parse_html, text_of
from retrieval.documents.model import Describe, Document
from retrieval.documents.outline import Outline

_FURNITURE_ROLES = {
    "navigation", "banner", "contentinfo", "search", "dialog", "alertdialog", "menu", "menubar",
}  # fmt: skip
_FURNITURE_NAMES = re.compile(
    r"(?:^|[\s_-])(?:nav|navbar|navigation|topnav|leftnav|menu|breadcrumbs?|footer|masthead|"
    r"cookies?|consent|modal|popup|sr-only|visually-hidden|pager|pagination|toc|"
    r"comments-area|advert\w*)(?:$|[\s_-])",
    re.I,
)
# These also name real sections, such as "social-wasps", so they count only where little is said.
_DOUBTFUL_NAMES = re.compile(r"shar[ei]|social|skip|related|newsletter|subscribe|feedback", re.I)
_INVISIBLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|font-size\s*:\s*0(?![.\d])")
_FOLDED = re.compile(r"accordion|collaps|tab-?pan", re.I)  # hidden until clicked, but content
_LEGAL = re.compile(r"©|\bcopyright \d|all rights reserved|equal opportunity", re.I)
_META = {
    "url": ("og:url", "citation_public_url"),
    "publisher": ("citation_publisher", "dc.publisher", "dcterms.publisher", "og:site_name"),
    "state": ("geo.region",),
    "date": (
        "article:modified_time", "dcterms.modified", "article:published_time",
        "citation_publication_date", "dc.date", "dcterms.date", "date",
    ),
}  # fmt: skip


def web_document(path: Path, text: str, describe: Describe | None) -> Document:
    root = parse_html(text, str(path))
    fields = _stated(root, text)
    body = root.find("body")
    article = _article(root if body is None else body)
    heading = next(map(text_of, [*article.iter("h1"), *root.iter("h1")]), "")
    title, site = _title_and_site(real_title(root.findtext(".//title")), heading)
    fields["title"] = title or path.stem
    fields.setdefault("publisher", site)
    owner = re.search(r"©[^\n]{0,200}", text_of(root))
    state = state_of(fields["publisher"]) or state_of(owner[0] if owner else "")
    fields.setdefault("state", state or "")
    _drop_furniture(article)
    outline = Outline(keeps_lone_headings=False)
    walk = Walk(outline, describe, path.parent)
    for part in [*_subtitles(root, article, fields["title"]), article]:
        walk.read(part)
    sections = outline.sections(fields["title"])
    fields.setdefault("date", stated_date(sections))
    return make_document(fields, without_date_lines(sections))


def _stated(root: HtmlElement, text: str) -> dict[str, str]:
    metas = {
        (meta.get("property") or meta.get("name") or "").lower(): meta.get("content", "")
        for meta in root.iter("meta")
    }
    fields = {
        field: value
        for field, names in _META.items()
        if (value := next(filter(None, map(metas.get, names)), ""))
    }
    # Browsers note the address in a comment when they save a page.
    saved = re.findall(r"<!-- saved from url=\(\d+\)(\S+)", text[:2000])
    for url in [*root.xpath("//link[@rel='canonical']/@href"), *saved]:
        if url.startswith("http"):
            fields.setdefault("url", str(url))
    return fields


def _title_and_site(title: str, heading: str) -> tuple[str, str]:
    """ "Early blight | Tomato | Some Extension" ends with its publisher, and names the crop."""
    found = re.fullmatch(r"(.+) (?:[|/·»–—-]|::) (.+)", title)
    if not found:
        return (title if heading.casefold() in title.casefold() else heading), ""
    page, site = found.groups()
    if heading and heading.casefold() not in page.casefold():
        return heading, page if heading == site else "" if heading in title else site
    return page, site


def _article(body: HtmlElement) -> HtmlElement:
    for search in (".//main|.//*[@role='main']", ".//article"):
        found: list[HtmlElement] = body.xpath(search)
        if len(found) == 1 and _own_words(found[0]) > _own_words(body) / 5:
            return found[0]
    return body


def _subtitles(root: HtmlElement, article: HtmlElement, title: str) -> list[HtmlElement]:
    """What follows the title in a header above the article, such as a scientific name."""
    heading = root.find(".//header//h1")
    if heading is None or article in heading.iterancestors() or text_of(heading) not in title:
        return []
    return [part for part in heading.itersiblings("p", "li") if part.find(".//a") is None]


def _drop_furniture(article: HtmlElement) -> None:
    whole = _own_words(article)
    waiting = list(article)
    while waiting:
        element = waiting.pop()
        # Names lie: a wrapper called "has-menu" may hold the whole article.
        marked = _is_marked(element) and _own_words(element) <= whole / 2
        if marked or _is_links_or_legal(element):
            element.drop_tree()
        else:
            waiting.extend(element)


def _is_marked(element: HtmlElement) -> bool:
    names = f"{element.get('class', '')} {element.get('id', '')}"
    hidden = element.get("hidden") is not None or _INVISIBLE.search(element.get("style", ""))
    return bool(
        element.tag in ("nav", "footer", "dialog")
        or (element.tag == "header" and not list(element.iterdescendants(*HEADINGS)))
        or element.get("role") in _FURNITURE_ROLES
        or (element.tag not in HEADINGS and _FURNITURE_NAMES.search(names))
        or (element.tag == "div" and _DOUBTFUL_NAMES.search(names) and _own_words(element) < 120)
        or (hidden and not _FOLDED.search(f"{names} {element.get('role')}"))
    )


def _is_links_or_legal(element: HtmlElement) -> bool:
    if element.tag not in ("p", "li", "ul", "ol", "div", "aside", "section", "table", "center"):
        return False
    text = text_of(element)
    if element.tag == "aside":  # a box of tips has sentences; credits and links have none
        return not re.search(r"(?: [a-z]+,?){4}[.!]", text)
    if len(text) < 400 and _LEGAL.search(text) and not element.xpath(".//p|.//div|.//li|.//img"):
        return True
    if not text or element.find(".//img") is not None:
        return False
    return _own_words(element) < 0.2 * _letters(text) and _own_words(element) < 40


def _own_words(element: HtmlElement) -> int:
    """How many of its letters are not those of links."""
    links = sum(_letters(link.text_content()) for link in element.iterfind(".//a[@href]"))
    return _letters(element.text_content()) - links


def _letters(text: str) -> int:
    return len(re.sub(r"\W+", "", text))
