"""Every refusal has the shape of OpenAI's errors, so that its clients can show the message."""

import json
import logging
from typing import Any

from pydantic import BaseModel
from starlette.responses import Response

from retrieval.errors import ClinicError, InputError
from ui.service.limits import TryLater

STATUS = {
    "unauthorized": 401,
    "invalid_api_key": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "conflict": 409,
    "request_too_large": 413,
    "photo_too_large": 413,
    "key_reused": 422,
    "rate_limited": 429,
    "bad_key": 502,  # ours for the model server, not the caller's
    "bad_server": 502,
    "server_fault": 502,
    "no_reply": 502,
    "busy": 503,
    "shutting_down": 503,
    "storage": 503,
}
_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
# Their own messages name the office's database, folders or model server.
_DISCREETLY = {
    "storage": "the clinic cannot reach its records just now; please try again later",
    "bad_key": "the clinic's model server is not set up right; please tell the office",
    "bad_server": "the clinic's model server is not set up right; please tell the office",
}

log = logging.getLogger("plantclinic")


class _Shown(ClinicError):
    """Logged already."""


class Fault(BaseModel):
    message: str
    type: str
    param: str | None = None
    code: str


class Refusal(BaseModel):
    error: Fault


def as_shown(error: ClinicError, is_local: bool) -> ClinicError:
    """A fault that the office must mend goes to its log, and a visitor is told less."""
    if error.code not in _DISCREETLY or isinstance(error, _Shown):
        return error
    # A model server's refusal may quote the request, and `doctor` gets the same one without it.
    log.error("%s", error if error.code == "storage" else f"{error.code}: run `plantclinic doctor`")
    return _Shown(str(error) if is_local else _DISCREETLY[error.code], error.code)


def status_of(error: ClinicError) -> int:
    return STATUS.get(error.code, 400 if isinstance(error, InputError) else 500)


def described(error: ClinicError) -> dict[str, Any]:
    status = status_of(error)
    kind = _TYPES.get(status, "server_error" if status >= 500 else "invalid_request_error")
    return Refusal(error=Fault(message=str(error), type=kind, code=error.code)).model_dump()


def refusal(error: ClinicError) -> Response:
    status = status_of(error)
    headers = {"Retry-After": str(error.seconds)} if isinstance(error, TryLater) else {}
    headers |= {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return Response(json.dumps(described(error)), status, headers, "application/json")
