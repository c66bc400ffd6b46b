"""Requests that curation makes only when asked: paced, bounded, and named as ours."""

import ipaddress
import json
import socket
import time
from importlib.metadata import version
from typing import Any

import httpx

from agent.llm.replicas import back_off
from retrieval.errors import ClinicError

TIMEOUT = 20.0
MAX_BYTES = 5_000_000
MAX_REDIRECTS = 5
LONGEST_WAIT = 120.0
TRIES = 3


def new_client() -> httpx.Client:
    return httpx.Client(
        timeout=TIMEOUT, headers={"User-Agent": f"plantclinic/{version('plantclinic')}"}
    )


class PacedService:
    """A JSON API, asked one request at a time."""

    def __init__(self, name: str, url: str, client: httpx.Client, interval: float) -> None:
        self.name, self.url, self._client, self._interval = name, url.rstrip("/"), client, interval
        self._not_before = 0.0

    def get(self, path: str, **query: str | int) -> Any:
        for attempt in range(TRIES):
            time.sleep(max(0.0, self._not_before - time.monotonic()))
            try:
                with self._client.stream("GET", self.url + path, params=query) as response:
                    self._not_before = time.monotonic() + self._interval
                    if response.status_code == 200:
                        return json.loads(_body(response))
            except (httpx.HTTPError, httpx.InvalidURL, ValueError, RecursionError) as error:
                raise self.fault("gave no readable reply") from error
            wait = back_off(attempt, response.headers, first=self._interval * 5)
            if response.status_code not in (429, 502, 503, 504) or wait > LONGEST_WAIT:
                break
            self._not_before += wait
        raise self.fault(f"answered HTTP {response.status_code}")

    def fault(self, cause: str) -> ClinicError:
        return ClinicError(f"{self.name} {cause}", "lookup_failed")


def link_status(link: str, client: httpx.Client, allow_private: bool) -> str:
    """ "ok", "broken" or "private". A site that is down or shuts robots out raises instead."""
    try:
        url = httpx.URL(link if "://" in link else f"https://{link}")
        for _ in range(MAX_REDIRECTS):
            # The links are strangers', and must not make us call on the office's own network.
            if not (allow_private or _is_public(url.host)):
                return "private"
            with client.stream("GET", url) as response:
                if response.next_request is None:
                    break
                url = response.next_request.url
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
        raise ClinicError("the site could not be reached", "unreachable") from error
    if response.status_code in (404, 410):
        return "broken"
    if not response.is_success:
        raise ClinicError(f"the site answered HTTP {response.status_code}", "unreachable")
    return "ok"


def _is_public(host: str) -> bool:
    return all(ipaddress.ip_address(found[4][0]).is_global for found in socket.getaddrinfo(host, 0))


def _body(response: httpx.Response) -> bytes:
    body, deadline = b"", time.monotonic() + 3 * TIMEOUT
    for piece in response.iter_bytes():
        body += piece
        if len(body) > MAX_BYTES or time.monotonic() > deadline:
            raise ValueError("too long")
    return body
