"""`chat --lan`: a QR code that lets one device in."""

import hmac
import secrets
import socket
import threading

import psutil
import segno

from agent.store.accounts import fingerprint

VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "virbr",
    "veth",
    "vm",
    "vbox",
    "tun",
    "utun",
    "wg",
    "tailscale",
)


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


def own_addresses() -> list[str]:
    """This machine's, the likeliest to be the home network's first."""
    states = psutil.net_if_stats()
    found = [
        (
            name.lower().startswith(VIRTUAL),
            not address.address.startswith("192.168."),
            address.address,
        )
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and name in states and states[name].isup
    ]
    return [
        address for *_, address in sorted(found) if not address.startswith(("127.", "169.254."))
    ]
