"""`chat --lan`: a QR code that lets one device in."""

import hmac
import secrets
import socket
import threading

import segno

from agent.store.accounts import fingerprint


class LanPasses:
    """Each code works once, and earns a pass that lasts until the server stops."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._code = ""
        self._passes: set[str] = set()
        self._lock = threading.Lock()

    def show_new_code(self) -> None:
        self._code = secrets.token_urlsafe(16)
        link = f"{self._address}/join?code={self._code}"
        print(f"Scan this with a phone on the same network, or open {link}")
        segno.make(link, error="l").terminal(compact=True, border=2)
        print("It lets one device in. The connection is not encrypted.", flush=True)

    def redeem(self, code: str) -> str | None:
        with self._lock:
            if not (code and hmac.compare_digest(fingerprint(code), fingerprint(self._code))):
                return None
            granted = secrets.token_urlsafe(32)
            self._passes.add(fingerprint(granted))
            print("\nA device has joined. Here is a code for another.")
            self.show_new_code()
        return granted

    def admits(self, granted: str) -> bool:
        return fingerprint(granted) in self._passes


def own_address() -> str | None:
    """This machine's address on its network."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # reserved for examples; this only picks a route
        except OSError:
            return None
        return str(probe.getsockname()[0])
