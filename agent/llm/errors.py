"""How a model server's failures are told apart."""

from retrieval.errors import ClinicError, InputError

NO_VISION = "The model server refused the photos, so this goes by your words alone."
CUT_SHORT = "The model's answer was cut short by its length limit."
NO_REPLY = "no_reply"  # the code of a call that ended with no word from the model


class ServerFault(ClinicError):
    """The server is the right one, but gave no usable reply this time."""

    def __init__(self, message: str, code: str = "server_fault") -> None:
        super().__init__(message, code)


class NeverReached(InputError):
    """Most often the address is wrong, but the server may still be starting."""

    def __init__(self, url: str) -> None:
        super().__init__(f"cannot connect to {url}; check --base-url", "bad_server")


class ContextOverflow(ServerFault):
    """The prompt is longer than the model's context."""
