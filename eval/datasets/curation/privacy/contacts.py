"""E-mail addresses, phone numbers, street addresses and other details that have a shape."""

import re
from collections.abc import Callable
from functools import partial

_ENDING = r"(?:com|org|net|edu|gov|mil|us|ca|uk|au|nz|de|fr|mx|io|co|info|biz|me|example|test)"
_MAIL_HOST = r"(?:gmail|yahoo|hotmail|outlook|aol|icloud|comcast|protonmail|msn)"
_DOT = r"(?:\s?[\[({<]\s?(?:dot|period|\.)\s?[\])}>]\s?|[ _-](?:dot|period)[ _-])"
_MARKED_AT = r"(?:\s?[\[({<]\s?(?:at?|@)\s?[\])}>]\s?|\s?[_-]at[_-]\s?|\s?(?:@|%40)\s?)"
_LOCAL = rf"(?<![\w.+%-])(?:[\w+%'-]{{1,64}}(?:\.|{_DOT}| underscore )){{0,5}}[\w+%-]{{1,64}}"
_LABEL = r"[\w-]{1,63}"
_EMAIL = re.compile(
    rf"(?:mailto:)?{_LOCAL}(?:"
    rf"@(?:{_LABEL}\.){{1,5}}(?-i:[a-z]{{2,24}}|[A-Z]{{2,24}})"
    rf"|{_MARKED_AT}(?:{_LABEL}(?:\s?\.\s?|,|{_DOT})){{1,5}}{_ENDING}\b"
    rf"| at (?:{_LABEL}(?:\.|{_DOT})){{0,4}}{_LABEL}{_DOT}{_ENDING}\b"
    rf"|(?:{_MARKED_AT}| at ){_MAIL_HOST}\b(?:[. ]com\b|\.net\b)?"
    r"|@[a-z][\w-]{2,63})",
    re.I,
)
# "look at ipm.edu" is a site, so a bare "at" needs a word about mail, or a name with a dot in it.
_EMAIL_WITH_BARE_AT = re.compile(
    r"(\b(?:e-?mail|write|reach|contact|address)\b[^.?!\n]{0,25}?(?:\bat|\bis|\bto|:) |\be-?mail "
    r"|(?<![\w.])(?=[a-z]+(?:[._][a-z]|\d)))"
    rf"(?!(?:us|me|them|him|her|it|look|office|online|found|available)\b)[\w.+-]{{2,64}} at "
    rf"(?:{_LABEL}\.){{1,4}}{_ENDING}\b(?!/)",
    re.I,
)
_WORD_AT_SITE = re.compile(rf"\b([a-z]{{2,30}}) at (?:{_LABEL}\.){{1,4}}{_ENDING}\b(?!/)")
_HANDLE = re.compile(  # "@figfan", or "figfan62" as a signature
    r"(?<![\w@])@[A-Za-z_][\w.]{2,30}\w|(?<=[.!?,\n]\s)[A-Za-z][A-Za-z_]{4,24}\d{2,4}\Z"
)

_GAP = r"[\s.\-\u2010\u2011–—/·•*_]{0,3}"
_DIGIT_WORD = r"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)"
_EXTENSION = r"(?:,? ?(?:x|ext\.?|extension) ?\d{1,5}\b)?"
_UNIT = r"(?! ?(?:%|°|sq|square|f(?:ee|oo)?t|lb|pound|gal|acre|ppm|hour|chill|lum|seed|plant|mile))"
_PHONE = re.compile(
    rf"(?:(?:\+|\b00(?=[1-9]\d? ))\d(?:[ .()/-]{{0,3}}\d){{7,14}}"
    rf"|(?<![\d.,]\d)(?<!\d)(?:1{_GAP})?[(\[]? ?\d{{3}} ?[)\]]?{_GAP}\d{{3}}{_GAP}\d{{4}}"
    rf"|(?<![\d.])\(?0\d{{1,4}}\)?[ -]?\d{{3,4}}[ -]?\d{{3,4}}"
    r"|(?<![\d.-])[2-9]\d\d[ .-][2-9]\d\d[ .-](?!\d[05]0)\d{3}(?![\w-])"  # cut short by an export
    r"|(?<![\d.])0\d(?:[ .-]\d\d){4}"
    r"|(?<!\d)\(?\d{3}\)?[ .-]\d{3}[ .-]\d\d[ .-]\d\d"
    r"|(?<!\d)(?:1[ .-])?\(?8\d\d\)?[ .-](?-i:[A-Z\d]{2,7}(?:-[A-Z\d]{2,5}){1,2}|[A-Z]{7,9})"
    rf"|(?<![\w.$-])[2-9]\d\d[-.–](?!\d[05]00|\d\d[05]0)\d{{4}}(?![-/]\d){_UNIT}"
    rf"|\b(?:{_DIGIT_WORD}[ ,.-]{{1,3}}){{6,14}}{_DIGIT_WORD}\b"
    r"|(?<![\d.])(?:\d[ -]){9,10}\d"
    rf")(?!\d){_EXTENSION}",
    re.I,
)
_ANNOUNCED_PHONE = re.compile(
    r"(\b(?:(?:tele)?phone|ph|tel|cell|mobile|fax|call|text|reach(?:ed)?|whatsapp|my number)\b"
    rf"[^\d\n?!\[]{{0,22}})\(?\d(?:[ .()/-]{{0,2}}\d){{6,13}}(?!\d){_UNIT}{_EXTENSION}",
    re.I,
)
_CATALOG_NUMBER = re.compile(
    r"\b(?:ISBN|EPA|reg|pub|publication|bulletin|UPC|PI|item|model)\b[^\d]{0,20}$", re.I
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}")

_PLAIN_STREET = "street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|highway|hwy|parkway|pkwy"
_WORDY_STREET = (
    "drive|dr|court|ct|circle|cir|place|pl|terrace|ter|way|trail|trl|loop|pike|plaza|square|alley"
    "|crescent|close|route|turnpike|cove|crossing|run|row|ridge|path|hall|mall|commons|bend|hollow"
    "|broadway|landing|trace|grove|glen|knoll|meadows?|heights|point"
)
_COMPASS = r"(?:[NSEW]\.?|[NS]\.?[EW]\.?|(?:North|South)(?:east|west)?|East|West)"
_NUMBER = (
    r"(?<![\w/$-])(?<![^A-Za-z][.,])(?:[NSEW]\d{1,5} ?)?"
    r"[NSEW]?\d{1,6}(?:-?[A-Za-z]|-\d{1,4}| 1/2)?,?"
)
_PROPER = r"(?:[A-ZÀ-Þ][\w'’-]{0,30}\.?|\d{1,3}(?:st|nd|rd|th)|(?:del?|la|of)\b)"
_NOT_A_STREET_NAME = (
    r"(?!(?:the|a|an|my|our|of|on|in|to|from|by|at|for|and|or|is|are|that|this|feet|foot|ft|yards?"
    r"|miles?|inch(?:es)?|years?|days?|hours?|minutes?|blocks?|lanes?|new|different|plants?|trees?"
    r"|along|near|down|across|small|large|big|young|mature|tall)\s)"
)
_SECOND_LINE = (
    r"(?i:(?:[.,]?\s{1,2}(?:apt|apartment|unit|suite|ste|room|rm|lot|bldg|building|floor)\.?\s?#?"
    r"(?:[a-z]?-?\d{1,5}[a-z]?|[a-z])\b|[.,]?\s?#\s?\w{1,5}\b){0,2})"
)
_ROUTE = r"(?i:(?:county|state|farm|ranch|township|us|co\.?) (?:road|rd|route|highway|hwy)\.?)"
_ADDRESS = re.compile(
    rf"(?:{_NUMBER}\s(?:{_COMPASS}\s)?(?:{_ROUTE}|Highway|Hwy\.?|I(?=-\d)|Route|Rte\.?|FM"
    rf"|CR)[ -]\w{{1,4}}\b"
    rf"|{_NUMBER}\s(?:{_PROPER}\s){{1,4}}(?=[A-Z]|(?:drive|dr|court|ct|way|circle)\b)"
    rf"(?i:{_PLAIN_STREET}|{_WORDY_STREET})\b(?!\.? (?:Augustine|John))(?:\.?\s{_COMPASS}(?!\w))?"
    rf"|{_NUMBER}\s(?i:(?:{_NOT_A_STREET_NAME}[\w'.]{{1,30}}\s){{1,3}}(?:{_PLAIN_STREET})\b"
    r"(?!\.? (?:augustine|john|trees?\b|lights?\b|salt\b)))"
    rf"|(?:(?<=\bat )|(?<=\bis )){_NUMBER}\s(?i:(?:{_NOT_A_STREET_NAME}[a-z'.]{{1,30}}\s){{1,3}}"
    r"(?:drive|dr|court|ct|circle|terrace|way|place|trail|loop)\b)"
    rf"|{_NUMBER}\s(?:Calle|Camino|Avenida|Via|Paseo|Rue|El Camino)(?:\s{_PROPER}){{1,4}}"
    rf"|\b(?:Calle|Avenida|Carrera)(?:\s{_PROPER}){{1,4}},? \d{{1,5}}\b"
    r"|\b[A-Z]\w{2,30}(?:straße|strasse|straat|gatan|vej) \d{1,4}\b"
    rf"|(?<=\bat ){_NUMBER}\s{_COMPASS}(?:\s{_PROPER}){{1,2}}"
    rf"|{_NUMBER}\s{_COMPASS}\s\d{{1,5}}\s{_COMPASS}(?!\w)"
    r"|(?i:\b(?:p\.? ?o\.? ?|post office |postal )(?:box|drawer|b\.?)\s?(?:#|no\.? )?\s?\d{1,7}\w?)"
    r"|(?i:\b(?:r\.?r\.?|(?:rural )?route|rte?\.?|hc) ?#?\d{1,3},? box \d{1,5}\w?)|\bBox \d{2,7}\b"
    rf"){_SECOND_LINE}"
)
_ANNOUNCED_ADDRESS = re.compile(
    r"((?i:\b(?:(?:stop by|live|living|reside|located|(?:house|home|property|yard)(?: is)?) at"
    r"|address(?: is|:|))\s))"
    rf"(?:{_NUMBER}|{_DIGIT_WORD}(?:[ -][a-z]{{3,9}}){{0,2}})(?:\s{_PROPER}){{1,4}}{_SECOND_LINE}"
)
_AFTER_NAME = re.compile(rf"(\[name\],?\s{{1,2}})\d{{2,6}}(?:\s{_PROPER}){{1,4}}")
_STREET = (
    rf"(?:{_PROPER}\s){{1,3}}"
    r"(?:Street|St(?!\.? [A-Z])|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Court)\b"
)
_NAMED_STREET = re.compile(
    rf"(\b(?:on|off|off of|at|of|along|near) ){_STREET}(?:\.? (?:and|&) {_STREET})?"
)
_ZIP_AND_PHONE = re.compile(r"(?<!\d)\d{5}(?:-\d{4})?\(?\d{3}[)-] ?\d{3}-\d{4}(?!\d)")
# Gardeners seldom write five digits but for a ZIP code, a round number or an amount with its unit.
_POSTCODE = re.compile(
    rf"(?<![\w$#/])(?<!\d[.,-])(?!\d{{3}}00)\d{{5}}(?:-\d{{4}})?(?![.,/-]?\d){_UNIT}"
    r"|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"
)
_COORDINATES = re.compile(r"-?\b\d{1,2}\.\d{3,}°? ?[NS]?,? ?-?\d{1,3}\.\d{3,}°?(?: ?[EW]\b)?")

LINK = re.compile(r"(?:https?://|\bwww\.)[^\s<>\"\[\]]*[^\s<>\"\[\].,;:!?)'’”]", re.I)
_PERSONAL_LINK = re.compile(
    r"@|%40|%2540|/~\w|%7E|[?&](?:e?mail|phone|tel|name|user(?:name)?|fac(?:ulty)?id|address)="
    r"|/(?:people|persons?|staff|faculty|profiles?|users?|authors?|members?|experts|directory|bio)"
    r"/[^/?]|[/.](?:facebook|instagram|linkedin|twitter|x|flickr|nextdoor|zillow|dropbox|icloud"
    r"|photobucket|pinterest|tiktok|smugmug)"
    r"\.com/|wa\.me/|(?:photos|maps|drive)\.(?:app\.)?goo|google\.com/maps|\d{3}-\d{3}-\d{4}\b",
    re.I,
)


def without_emails(text: str, is_name: Callable[[str], bool]) -> str:
    if re.search(r"@|%40|\(a\)|(?<![a-z])at(?![a-z])", text, re.I):
        text = _EMAIL_WITH_BARE_AT.sub(r"\1[email]", _EMAIL.sub("[email]", text))
        text = _WORD_AT_SITE.sub(lambda found: "[email]" if is_name(found[1]) else found[0], text)
    return _HANDLE.sub("[name]", text)


def without_numbers(text: str) -> str:
    """Phones and addresses. The town and state stay, since advice depends on them."""
    text = _ZIP_AND_PHONE.sub("[postcode] [phone]", _COORDINATES.sub("[address]", text))
    text = _PHONE.sub(partial(_unless_catalogued, "[phone]"), text)
    text = _ANNOUNCED_PHONE.sub(lambda m: m[0] if _DATE.search(m[0]) else f"{m[1]}[phone]", text)
    text = _ANNOUNCED_ADDRESS.sub(r"\1[address]", _ADDRESS.sub("[address]", text))
    text = _NAMED_STREET.sub(r"\1[address]", text)
    return _POSTCODE.sub(partial(_unless_catalogued, "[postcode]"), text)


def without_address_after_name(text: str) -> str:
    """After a name, a number and proper words are an address whatever the street is called."""
    return _AFTER_NAME.sub(r"\1[address]", text)


def is_personal(link: str) -> bool:
    return bool(_PERSONAL_LINK.search(link))


def _unless_catalogued(mark: str, found: re.Match[str]) -> str:
    if _CATALOG_NUMBER.search(found.string[max(0, found.start() - 35) : found.start()]):
        return found[0]
    return f" {mark}" if found[0][0] == " " else mark
