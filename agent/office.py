"""The office that runs this clinic, named wherever a reply points to one."""

import re
from dataclasses import dataclass

# Not "says Maryland Extension" or "an extension of the trunk".
_POINTS_TO_ONE = re.compile(
    r"\bextension (?:office|agent|educator|advis[eo]r|service|specialist)"
    r"|\b(?:your|local)(?: local| county| state| cooperative)* extension\b(?! cord| ladder)",
    re.I,
)


@dataclass(frozen=True)
class Office:
    name: str | None = None
    contact: str | None = None

    def referral(self, reply: str) -> str:
        """A closing line, or "". Changing the reply's own words would alter a publisher's quote."""
        name, contact = (" ".join((part or "").split()) for part in (self.name, self.contact))
        if not (name or contact) or not _POINTS_TO_ONE.search(reply):
            return ""
        return f"Your extension office: {', '.join(filter(None, [name, contact]))}"
