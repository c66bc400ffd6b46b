"""Strip what e-mail adds to a message: quoted replies, headers and signatures."""

import re

from retrieval.words import normalized

SIGNATURE_LINES = 6

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_DATE = rf"(?:{_MONTH} \d\d?|\d\d? {_MONTH}|\d\d?/\d\d?/\d\d|\d{{4}}-\d\d-\d\d)"
# Logs often lose their line breaks, so these are found in mid-line too.
_QUOTE_HEADER = re.compile(
    rf"(?:On (?:[A-Z][a-z]+,? )?{_DATE}|\b\d\d?, \d{{4}},? (?:at )?\d\d?:\d\d)"
    r"(?s:.{0,160}?)\bwrote:"
)
_FORWARD_RULE = re.compile(r"-{2,40} ?(?:Forwarded|Original) [Mm]essage ?-{2,40}")
_MAIL_HEADER = re.compile(r"From: ?(?s:.{0,160}?)(?:Sent|Date|To): ")
_SIGNATURE_RULE = re.compile(r"^(?:-- ?|_{8,})$|CONFIDENTIALITY NOTICE", re.M)
_SIGN_OFF = re.compile(
    r"^(?:(?:best|kind|warm) )?(?:regards|sincerely|cheers|best|wishes|thanks|thank you),\s*$",
    re.I | re.M,
)
_DEVICE = re.compile(
    r"(?:Sent (?:from|via|with|using) (?:my |the )?[\w ,&]{0,30}?"
    r"(?:i?phone|ipad|android|mail|device|smartphone|galaxy|outlook|tablet|aol)\b"
    r"(?: (?:for|on) (?:iphone|ipad|android|windows|ios))?|Get Outlook for \w+)",
    re.I,
)
_NOISE = re.compile(r"<{1,2}personal data hidden>{1,2}|https?://\S+|\[cid:[^\]]{0,200}\]|<image>")


def strip_litter(text: str) -> str:
    text = normalized("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    text = re.sub(r"[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]", "", text)
    text = whole = re.sub(r"[^\S\n]+", " ", text).strip()
    if header := _QUOTE_HEADER.search(text):
        quoted = text[header.end() :]
        # With ">" marks, whatever is unmarked below the header is a reply written under the quote.
        text = text[: header.start()] + (quoted if re.match(r"\s*>", quoted) else "")
    text = re.sub(r"^ ?>(?! ?\d).*$", "", text, flags=re.M)
    for marker in (_FORWARD_RULE, _MAIL_HEADER, _SIGNATURE_RULE):
        if (found := marker.search(text)) and text[: found.start()].strip():
            text = text[: found.start()]
    for found in list(_SIGN_OFF.finditer(text))[-SIGNATURE_LINES - 1 :]:
        if text[: found.start()].strip() and _is_signature(text[found.end() :]):
            text = text[: found.start()]
            break
    text = re.sub(r"\s*\n\s*", "\n", _NOISE.sub("", _DEVICE.sub("", text))).strip()
    return text or whole


def _is_signature(tail: str) -> bool:
    lines = tail.strip().splitlines()
    short = all(len(line.split()) <= 7 for line in lines)
    return len(lines) <= SIGNATURE_LINES and short and not re.search(r"\?|\bP\.?S\b", tail)
