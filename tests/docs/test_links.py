import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.pages import PAGES, tokens


def anchors(page):
    """As GitHub makes them."""
    found = list(tokens(page))
    titles = [found[at + 1].content for at, each in enumerate(found) if each.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    addresses = (token.attrs.get("href") or token.attrs.get("src") for token in tokens(page))
    for address in map(urlsplit, filter(None, addresses)):
        if not address.scheme:
            target = page.parent / unquote(address.path) if address.path else page
            yield target.resolve(), address.fragment


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert not broken


def test_every_page_is_linked_from_another():
    linked = {target for page in PAGES for target, _ in links(page) if target != page.resolve()}
    assert [page.name for page in PAGES[2:] if page.resolve() not in linked] == []
