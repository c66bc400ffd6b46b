"""Whether a run of words signs a message. There, a name needs less to show that it is one."""

import re

from eval.datasets.curation.privacy import cues
from eval.datasets.curation.privacy.runs import Run

_PARTNER = re.compile(r" (?:and|&)(?: [A-Z][\w-]+){1,2}\.?")
_HOME_TOWN = re.compile(r"(?:,| in| from)(?: [A-Z]\w*,?){1,3}\.?")


def signs(run: Run) -> bool:
    """Whether it is a signature: "Regards, Ana", or a last word after the last sentence."""
    if not run.passage.is_message or not run.before.strip() or run.follows_a_plant:
        return False
    if (run.lookalike and not run.given) or cues.BEGINS_A_PLACE.match(run.passage.text, run.start):
        return False
    unknown = run.word and not (run.english or run.lookalike)
    if unknown and run.capital and run.follows(cues.SIGNING_OFF):
        return run.given or not (run.is_latin or run.lexicon.resembles_a_plant(run.word))
    if len(run.words) == len(run.tokens) == 1 and run.is_thing and not run.familiar:
        return False
    ends = bool(cues.ENDS.match(run.passage.text, run.end))
    if run.familiar and not (run.capital or run.everyday):
        ends = ends or bool(cues.ENDS_AS_A_COUPLE.match(run.after))
    if run.follows(cues.FAREWELL):
        return run.tokens[0][0] != "I" and (
            ends or run.capital or bool(cues.PAUSE.match(run.after))
        )
    thanked = run.follows(cues.THANKS)
    if not (thanked or run.follows(cues.SENTENCE_START)):
        # The full stop is often missing before a signature.
        listed = run.familiar or (run.given and run.capital and not run.after)
        plain = not (run.everyday or run.lookalike or run.word in cues.MOSTLY_WORDS)
        hinted = run.follows(cues.THING, cues.PLACE, cues.PART_OF_PLACE)
        return ends and listed and plain and not hinted and not run.is_among_varieties
    if ends:
        return _is_last_word_a_name(run, thanked)
    if not run.capital:  # "thanks\nana baker"
        return run.familiar and not run.everyday and bool(re.fullmatch(r" [a-z]+", run.after))
    if run.familiar and (last := re.fullmatch(r" ([a-z]+)", run.after)):  # "Mark quillfeather"
        return not (run.is_thing or run.lexicon.is_english(last[1]))
    if thanked and unknown and _PARTNER.fullmatch(run.after):
        return True
    titled = cues.OFFICE_WORD.search(run.after[:45]) and re.match(r"[\s,-]{1,3}[A-Z]", run.after)
    located = thanked and re.match(r"\s(?:in|from)\s[A-Z]|\s?[\n,(\[]", run.after)
    in_town = run.familiar and not run.lookalike and _HOME_TOWN.fullmatch(run.after)
    in_state = len(run.tokens) > 1 and re.fullmatch(r",? [A-Z]{2}\.?", run.after)
    unusual = not (run.english or run.lookalike) and len(run.tokens) > 1
    placed = titled or located or in_town or in_state
    return (run.given or unusual or len(run.words) > 1) and bool(placed)


def _is_last_word_a_name(run: Run, thanked: bool) -> bool:
    if len(run.word) <= 3:  # initials, unless they end an amount or an abbreviation
        unit = re.search(r"\d\.$|\b(?:[A-Za-z]|sq)\.\s?$", run.before)
        return not unit and run.word not in ("you", "pdf", "jpg", "png")
    if run.start in run.passage.living and not thanked:  # "What is it? Rosemary."
        if len(run.words) > 1 and run.given and run.tokens[-1].start() not in run.passage.living:
            return run.words[-1] not in run.lexicon.everyday and not cues.BOTANICAL.search(
                run.words[-1]
            )
        return run.familiar and "." not in run.after
    if not (run.given or thanked) and any(map(cues.BOTANICAL.search, run.words)):
        return run.words[-1] in run.lexicon.family
    if not run.lexicon.may_be_name(run.word):  # "Any ideas? Perplexed!"
        return not run.after
    if run.given or thanked:
        return True
    # What is left is on no list of given names, and may be a plant or a slip of the pen.
    unknown = not (run.english or run.after) and run.before.endswith((" ", "\n"))
    return (run.capital or unknown) and not run.lexicon.resembles_a_plant(run.words[-1])
