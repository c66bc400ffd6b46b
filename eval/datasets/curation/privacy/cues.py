"""The words before and after a name that show whose name it is."""

import re


def _before(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})\Z", re.I)


def _after(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.I)


_ROLE = (
    r"neighbou?r|friend|wife|husband|partner|spouse|son|daughter|mother|father|mom|mum|dad|sister"
    r"|brother|aunt|uncle|cousin|niece|nephew|grand(?:son|daughter|mother|father|ma|pa|child)"
    r"|in-law|boyfriend|girlfriend|fianc[eé]e?|roommate|landlord|landlady|tenant|boss|co-?worker"
    r"|colleague|client|customer|landscaper|arborist|gardener|contractor|agent|educator|specialist"
    r"|advis[eo]r|professor|\w{3,12}ologist|horticultur(?:al)?ist|coordinator|director|manager"
    r"|volunteer|teacher|student|owner|forester|veterinarian|vet|guy|buddy|author|researcher"
    r"|vecin[oa]|espos[oa]|amig[oa]|hij[oa]"
)
_THANKS = (
    r"thanks?(?:\s?you)?(?:\s(?:so|very)\s?much|\sagain|\sin\sadvance|\sa\slot)?|thx|gracias|merci"
)
_FAREWELL = (
    r"regards|sincerely(?:\syours)?|cheers|wishes|respectfully|cordially|warmly|gratefully|saludos"
    r"|yours(?:\struly)?|all\sthe\sbest|best(?=\s?[,\n])|signed|atentamente|blessings|take\scare"
)

GREETING = _before(
    r"\b(?:hi|hello|hey|dear|greetings|howdy|hola|estimad[oa]|bonjour"
    r"|good\s?(?:morning|afternoon|evening|day))(?:\sthere|\sagain)?[\s,!-]{1,3}"
)
THANKS = _before(
    rf"(?:\b(?:{_THANKS})(?:\sfor\s[^.?!,\n]{{1,40}}(?=,))?|\bluck|\bwelcome|\bsorry|\bhelps"
    r"|\bgardening|\bquestion|\bdelay)[\s,!.:;~–—-]{1,6}"
)
FAREWELL = _before(rf"(?:{_FAREWELL})[\s,!.:;~–—-]{{1,6}}")
SIGNING_OFF = _before(rf"(?:{_FAREWELL}|{_THANKS}),\s{{1,3}}")
THANKED_AND_DONE = _before(rf"(?:{_FAREWELL}|{_THANKS})[.!,]{{1,3}}\s{{0,3}}")
IN_A_DATE = _before(
    r"\b(?:in|of|late|early|mid|last|since|until|by)[ -](?:april|may|june|august|jan)"
)
KIN = _before(r"\b(?:my|our)\s(?:son|daughter|wife|husband|sister|brother|niece|nephew|grand\w+)\s")
STYLED = _before(r"\b(?:lady|madame|mme\.?|princess|queen|king|sir|lord|duchess|little)\s")
TITLE = _before(
    r"(?<!the )\b(?:dr|mr|mrs|ms|mx|prof|rev|sra?|(?-i:Miss|Mister|Doctor))(?:\.\s?|\s)"
    r"(?-i:(?:de|la|van|von|der)\s){0,2}"
)
INTRODUCTION = _before(
    r"\b(?:(?:my|his|her|whose)\s(?:first\s|last\s|full\s)?name(?:\sis|['’]s)|me\sllamo"
    r"|mi\snombre\ses|je\sm['’]appelle|attn:?|c/o)\s{1,2}"
    r"|(?:\A|\n|[.?!]\s)(?:name|from|to|cc|contact|submitted\sby):\s{0,2}"
)
SELF = _before(r"\b(?:i\sam|i['’]?m|this\sis|soy)\s")
RELATION = _before(rf"\b(?:{_ROLE})s?(?:['’]s\sname\sis|\snamed|\sis|\s?[,(:])?\s{{0,2}}")
DEALT_WITH = _before(
    r"\b(?:ask(?:ed|ing)?(?:\sfor)?|contact(?:ed|ing)?|call|e-?mail(?:ed)?|told|tell|met|cc|reach"
    r"|(?:agree|spoke|speak|talk|talked|check|checked|consulted|touch|work|worked)\s(?:to|with)"
    r"|according\sto|(?:forward|refer|sent|send|pass)\w*\s(?:\w+\s){0,3}to|out\sto|thanks\sto"
    r"|(?:written|authored|answered|photo|article|book|taken|submitted)\sby|courtesy\sof"
    r"|behalf\sof|(?:heard|response|reply|answer|gift|message)\sfrom)\s"
)
SENTENCE_START = _before(r"(?:\A|[.?!…)\n\ue001]|\s[-–—~]{1,2}|\s\s|\])[\s\"”~–—-]{0,6}")
THING = _before(
    r"\b(?:an?|the|my|our|your|these|those|some|two|three|four|five|six|(?<![,\d])\d{1,3}|variety|varieties"
    r"|cultivars?|var\.|cv\.|called|such\sas|sold\sas|labell?ed|planted|grow|growing|grew|grown|dwarf|heirloom"
    r"|hybrid|genus|species|family|brand|(?:kind|type|couple)s?\sof)"
    r"(?:\s(?:is|are|was|of|like))?[\s:]{1,2}"
)
# What is done to a plant, or said of one, and seldom of a person.
TENDED = _before(
    r"\b(?:(?:trans|re)?plant(?:ed|ing)?|(?:prun|fertiliz|propagat|divid|purchas)(?:e|ed|ing)"
    r"|(?:water|graft|deadhead|harvest|spray|pollinat|sow|order)(?:e|ed|ing)?|repot\w*|buy|bought"
    r"|tr(?:y|ied)|(?:I|we)\s(?:also\s)?have)\s"
)
IDENTIFIED = _before(
    r"\b(?:(?:it|that|they)(?:\sis|\sare|['’]s|['’]re)|is\sit|(?:may|might|could)\sbe|looks?\slike)\s"
)
GROWS = _after(
    r"\s(?:(?:is|are|was|were|has|have|not|never|won['’]t|(?:is|does|did|has)n['’]t|does|did|will"
    r"|also|very|still|been)\s){0,3}(?:bloom\w*|flower(?:s|ed|ing)|hardy|wilt\w*|ripen\w*|resistant"
    r"|susceptible|dormant|germinat\w+|sets?\sfruit|leaf\w*\sout|branches|foliage|blossoms|buds"
    r"|cuttings|scions?|fruits?|roots|bulbs|canes|in\s(?:an?\s)?(?:pot|container)s?)\b"
)
PLACE = _before(
    r"\b(?:in|near|around|outside(?:\sof)?|(?:north|south|east|west)(?:ern)?|central|downtown"
    r"|(?:city|town|county|university|state|north|south|east|west)\sof|zone\s\w+,?"
    r"|(?:moved?|moving|drove|relocated)\s(?:here\s)?(?:from|to))\s"
)
PART_OF_PLACE = _before(
    r"\b(?:san|santa|los|las|el|la|st\.?|saint|fort|ft\.?|mount|mt\.?|lake|port|new|prince|rancho)\s"
)
INSIDE_A_TITLE = re.compile(
    r"[a-z,]\s(?:(?!Expert|Gardener|Extension)[A-Z][a-z]+\s){1,2}\Z"
)  # "a Sweet Gertie"
QUOTED = _before(r"(?<!\w)['‘\"“](?:[A-Z][\w.]*\s){0,2}")

PAUSE = _after(r"\s?(?:[,:;!.?\n–—)]|-\s|\Z|\x1f|\s\s|(?:and|&)\s|(?-i:I|Thank\w*)\b)")
ADDRESSED = _after(r"\s?(?:[,:\n–—]|-\s)")
ACTS = _after(
    r",\swho\b|\s(?:(?:also|just|has|had|recently|always)\s)?(?:said|says|told|tells|suggest(?:ed|s)|wrote"
    r"|recommend(?:ed|s)|thinks|thought|asked|mentioned|gave\s(?:me|us)|advised|believes|replied"
    r"|answered|sprayed|planted|bought|brought|noticed|swears|insists|pruned|offered|runs|works|knows|teaches"
    r"|is\s(?:correct|right)|can\shelp|and\sI|next\sdoor"
    r"|from\snext\sdoor|here(?=[,.])|from\sdown\sthe|who\b|will\s(?:call|contact|be\sin\stouch))\b"
)
AUTHORS = _after(
    r"(?:\s[A-Z]\w+)?['’]s\s(?:article|book|paper|blog|video|column|talk|advice|answer|reply|response"
    r"|e-?mail|suggestion|idea|question|comment)s?\b"
)
CREDENTIALS = _after(
    rf",?\s{{1,2}}\(?(?:(?:an?|the|our|my|is\s(?:an?|the|our|my))\s)?(?:[\w/&-]+\s){{0,4}}(?:{_ROLE})\b"
    r"|,?\s(?:ph\.?\s?d|dvm|jr|et\sal)\b"
)
REACHED_AT = _after(r"[\s,:(<-]{1,3}(?:(?:at|on|phone|e-?mail):?\s)?\[(?:email|phone|address)\]")
KIND_OF_THING = re.compile(
    r"(?:count(?:y|ies)|co|city|valley|lake|river|creek|park|beach|hills?|mountains?|island|bay"
    r"|township|parish|cove|springs|falls|heights|canyon|area|region|state|university|college|school"
    r"|institute|center|library|arboretum|botanical|nursery|nurseries|seeds?|farms?|company|inc"
    r"|brand|press|foundation|society|plants?|trees?|bush(?:es)?|shrubs?|vines?|weeds?|grass(?:es)?"
    r"|variet(?:y|ies)|cultivars?|hybrids?|heirlooms?|seedlings?|starts|rootstock|disease|wilt|rot"
    r"|blight|virus|spot|beetles?|moths?|bugs?|spiders?|fl(?:y|ies)|wasps?|bees?|ants?|scale|mites?"
    r"|snakes?|hawks?|jars?|soap|fertilizer|method|weave|cages?|series|spp?|tomato(?:e?s)?)",
    re.I,
)
OPENS_SENTENCE = re.compile(
    "I|A|The|This|That|These|It|We|You|My|Our|Your|If|Thanks?|Please|What|How|Why|When|Can|Do|Is|Are"
    "|Yes|No|Here|There|Title|And|But|In|On|For|From|To|Sent|Hi|Hello"
)
PROPER_TO_THE_END = re.compile(r"(?:[A-Z][a-z]+ ?){2,3}$", re.M)
ENDS = re.compile(r"[\s.!,)~:;-]*(?:\Z|P\.?\s?S\b|Sent from)")
ENDS_AS_A_COUPLE = re.compile(r"(?: (?:&|and) [a-z]+)?(?: [a-z]\.)?\Z")  # "ana & odo v."
BEGINS_A_PLACE = re.compile(r"(?:San|Santa|Los|Las|St\.?|Saint|Fort|Mount|Mt\.?|Rancho)\s[A-Z]")
ABOUT_VARIETIES = re.compile(
    r"\b(?:variet|cultivar|heirloom|hybrid|determinate|indeterm|cross(?:ed|es)?\s(?:of|between|with)|parent(?:age|\splant)"
    r"|sport\sof)|\s[x×]\s(?-i:[A-Z])",
    re.I,
)
OFFICE_WORD = re.compile(
    rf"(?:{_ROLE})s?|extension|master|county|university|cooperative|department|dept|staff|program"
    r"|horticulture|associate|assistant|senior|regional|certified|emeritus|phone|fax|email|office|\bext\b",
    re.I,
)
# Given names that are far more often just words, even beside "my neighbor".
MOSTLY_WORDS = {
    "will", "may", "hope", "april", "june", "august", "autumn", "summer", "dawn", "max", "chase",
    "drew", "sandy", "rich", "dot", "peg", "sue", "grant", "mark", "bill", "pat", "rob", "jan",
}  # fmt: skip
BOTANICAL = re.compile(r"(?:ia|ea|um|us|is|ae|ron|ops|phora|anthe|ella|ata|osa|ii)s?$")
