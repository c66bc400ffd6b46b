"""Prompts as packaged templates. A missing variable is an error."""

from jinja2 import Environment, PackageLoader, StrictUndefined


class Prompts:
    """Renders the templates in a package's `prompts` folder, by name."""

    def __init__(self, package: str) -> None:
        self._templates = Environment(
            loader=PackageLoader(package, "prompts"),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        # So that a message cannot close the tag that marks it as data.
        self._templates.filters["fenced"] = lambda text: text.replace("<", "&lt;")

    def __call__(self, name: str, /, **variables: object) -> str:
        return self._templates.get_template(f"{name}.jinja").render(**variables).strip()


render = Prompts("agent")
