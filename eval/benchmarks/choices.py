"""Which option of a multiple-choice question an answer chose. It never guesses."""

import re
from string import ascii_uppercase

from eval.benchmarks.name_match import mentions
from retrieval.words import WORD, plain

LONGEST_OPTION = 400  # characters read after a letter

_LETTER = r"[(\[]?([A-Z]|[a-z](?=[)\]]|\.?$))(?![\w'’-])[)\]]?"
_IS = r"(?:\s+(?:is|would be|must be)\b|\s*[:=])[\s:\"']*(?:(?:option|choice|letter)\s+)?"
# From the most to the least decisive. The first kind that an answer uses settles it.
_DECLARATIONS = [
    re.compile(pattern, re.M)
    for pattern in (
        rf"(?i:\bfinal answer{_IS}){_LETTER}",
        rf"(?i:\b(?:answer|(?:correct|best|right|likely) (?:option|choice))\"?{_IS}"
        rf"|\bI(?: would|'d)? (?:choose|pick|select) (?:option )?|\\boxed\{{){_LETTER}",
        rf"{_LETTER}(?i: is (?:the )?(?:correct|right|best)\b)",
        rf"^[ \t>#-]*(?i:option |choice )?{_LETTER}(?:(?<=[)\]])|(?=[.:,]| [-–—(\[]| or | */| *$))",
    )
]
_ANOTHER_LETTER = re.compile(r"\.?\s*(?:,|/|&|,? ?or|,? ?and)\s*\(?[A-Z](?![\w'’]| [a-z])")
_DENIAL = re.compile(
    r"(?:\b(?:not|no|never|neither|nor|unlike|cannot|rather than|instead of)\b|n't)[^.,;:!?\n]*",
    re.I,
)


def lettered(options: list[str]) -> dict[str, str]:
    return dict(zip(ascii_uppercase, options, strict=False))


def chosen_letter(answer: str, options: list[str]) -> str | None:
    """None for an answer that chooses nothing or several, or whose letter and words disagree."""
    text = re.sub(r"[*_`$]", "", answer).replace("’", "'").strip()
    choices = lettered(options)
    repeated = [letter for letter, option in choices.items() if _words(option) == _words(text)]
    if len(repeated) == 1 and len(text) > 2:
        return repeated[0]
    for declaration in _DECLARATIONS:
        letters = [
            _checked(found[1].upper(), rest, choices)
            for found in declaration.finditer(text)
            if _is_a_choice(found[1].upper(), rest := _rest_of_line(found), choices)
        ]
        if letters:
            return letters[0] if len(set(letters)) == 1 else None
    return _only_option_named(text, choices)


def _words(text: str) -> list[str]:
    return WORD.findall(plain(text))


def _opens_with(text: str, option: str) -> bool:
    wanted = _words(option)
    return bool(wanted) and _words(text)[: len(wanted)] == wanted


def _rest_of_line(found: re.Match[str]) -> str:
    return found.string[found.end(1) : found.end(1) + LONGEST_OPTION].partition("\n")[0]


def _is_a_choice(letter: str, rest: str, choices: dict[str, str]) -> bool:
    """Not the article in "A spider", the genus in "B. cinerea", or an option being ruled out."""
    if letter not in choices or re.match(r"\W*is (?:not|wrong|incorrect|unlikely)\b", rest):
        return False
    if re.match(r"\. [a-z]", rest):
        return any(_words(option)[:1] == _words(rest)[:1] for option in choices.values())
    is_article = letter == "A" and re.match(r" (?!(?:because|since|as|is|or|and)\b)\w", rest)
    return not is_article or _opens_with(rest, choices[letter])


def _checked(letter: str, rest: str, choices: dict[str, str]) -> str | None:
    if _ANOTHER_LETTER.match(rest.lstrip(")]")):
        return None
    follows = [other for other, option in choices.items() if _opens_with(rest, option)]
    return None if follows and letter not in follows else letter


def _only_option_named(text: str, choices: dict[str, str]) -> str | None:
    affirmed = _DENIAL.sub(" ", text)
    named = {letter: option for letter, option in choices.items() if mentions(affirmed, option)}
    # To say "cedar apple rust" is not also to choose "rust".
    fullest = [
        letter
        for letter, option in named.items()
        if not any(mentions(named[other], option) for other in named if other != letter)
    ]
    return fullest[0] if len(fullest) == 1 else None
