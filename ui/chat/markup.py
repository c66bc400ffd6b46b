"""Templates into HTML. Text from gardeners, models and documents never becomes live markup."""

from importlib.resources import files
from urllib.parse import urlsplit

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

# Only these rules exist, so there are no tags, links or images to filter out.
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["emphasis", "list", "blockquote", "newline", "escape", "heading"]
)
_MARKDOWN.add_render_rule("heading_open", lambda *_: "<p><strong>")
_MARKDOWN.add_render_rule("heading_close", lambda *_: "</strong></p>")


def prose(markdown: str) -> Markup:
    return Markup(_MARKDOWN.render(markdown))


def site_of(url: str | None) -> str | None:
    """The host of a web address. Any other kind of address gets no link."""
    try:
        parts = urlsplit(url or "")
    except ValueError:
        return None
    is_web = (url or "").lower().startswith(("http://", "https://"))
    return parts.hostname.removeprefix("www.") if is_web and parts.hostname else None


def static(*names: str) -> str:
    folder = files("ui.chat") / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


def render(name: str, /, **variables: object) -> str:
    return _TEMPLATES.get_template(f"{name}.jinja").render(**variables)


_TEMPLATES = Environment(
    loader=PackageLoader("ui.chat", "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(prose=prose, site_of=site_of)
