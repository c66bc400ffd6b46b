"""The errors that reach a user as one line."""

from pydantic import ValidationError


class ClinicError(Exception):
    """Something that the user can act on. `code` is stable; the message names the cause."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(" ".join(message.split()))
        self.code = code


class InputError(ClinicError):
    """A bad message, file or setting. Trying again unchanged will not help."""

    def __init__(self, message: str, code: str = "bad_input") -> None:
        super().__init__(message, code)


def refuse_newer(place: object, found: object, known: int) -> None:
    """`found` is the version of its format that a stored file states."""
    if isinstance(found, int) and found > known:
        raise InputError(f"{place}: written by a newer plantclinic; upgrade", "newer_format")


def first_fault(error: ValidationError) -> str:
    """The first of pydantic's complaints, as `field: reason`."""
    fault = error.errors()[0]
    reason = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "extra_forbidden":
        reason = "not a known field"
    place = ".".join(str(part) for part in fault["loc"])
    return f"{place}: {reason}" if place else reason
