"""One figure as people type it: a name and points, in any punctuation."""

import re

from referee.games.sharknado.rosters.kit import MOST_POINTS
from referee.games.sharknado.rosters.lines import UNIT, Reading, tidy, whole_number
from referee.rules import replace

BARE, HYPHEN, IN_FRONT = " ", "-", "in front"
NUMBERED = (
    r"agent|android|area|earth|experiment|subject|unit|weapon"
    r"|mk\.?|mark|model|no\.|number|series|type|version"
)
"""Words that a number follows in a name."""

_DASHES = r"\-\u2010-\u2015\u2212"
_GAP = rf"\s,;:|=@/~>.\u2026\u2022\u00b7\u2192{_DASHES}"
_EACH = r"each|ea\b\.?|apiece|c/u|cada un[oa]"
_COUNT_IN_WORDS = r"^(?i:two|three|four|five|six|dos|tres|cuatro|zwei|drei|vier) "
_BULLET = re.compile(r"^(?:[^\w(\[#\"'=¡¿“„«.]+|\d\d?[.):](?!\d) ?|[a-z]\) )?(?:\[[ x]\] )?")
_SET_NUMBER_FIRST = re.compile(
    r"(?i)^[\[(]?(?:(?:[a-z][a-z\d]{0,5} ?)?#\s?\w+"
    r"|[a-z][a-z\d]{1,5}?(?:-[a-z]?)?\d{3}(?:[a-z]|\.\d)?"
    r"|(?:[a-z][a-z\d]{1,4}[ -])?[a-z]-?0\d\d|(?:(?-i:[A-Z][A-Z\d]{1,4}) )?0\d\d[a-z]?|\d{3}[a-z]?)"
    rf"[\]).]?[{_GAP}]+(?=.*[^\W\d])"
)
# Points never start with a zero or a "#", so these are set numbers wherever they stand.
_SET_NUMBER_LAST = re.compile(
    r"(?<=\S) (?:[(\[](?:[\w ]* )?(?:#\d{3}|0\d\d|[A-Za-z]\w{1,5}\d{3})[A-Za-z]?[)\]]"
    r"|\[[^\]\d]+ \d{3}[a-z]?\]|(?:#\d{3}|\w{2,6}0\d\d(?<!\d{4})|(?!000)0\d\d)[a-z]?)$"
    r"|(?:[,;|]| -) ?[A-Z][A-Z\d]{1,4}[,;| ]+0\d\d[a-z]?$"
)
_POINTS_ON_A_SET_NUMBER = re.compile(r"(?i)^(\d{1,4})(?!x|pt)[a-z][a-z\d-]{1,8}\d{3}[a-z]? ")
# A footnote's star, or the working of a sum that is given too.
_AFTERTHOUGHT = re.compile(r"(?<=[\ds)])[*\u2020\u2021]+$|(?<=\d) \(\d+(?: ?\+ ?\d+)+\)$")
_PRODUCT = re.compile(r"(?i)(?<=[\s(\[,;:|=-])([1-9]\d{0,2}) ?[x\u00d7*@] ?([1-9]\d{0,2})(?![\d-])")
# "X23" and "Weapon X 35" are names, so a capital X counts only when it touches a single digit.
_COPIES = re.compile(
    r"[(\[]?(?<![\w-])(?:(?:(?:[x\u00d7*]|(?i:qty:?)) ?|X(?=\d\b))(\d{1,3})(?![\w-])"
    r"|(\d{1,3})(?: copies|[x\u00d7](?=[A-Z])|(?:[X*]| ?[x\u00d7])(?![\w-])| [X*] (?=\D)))[)\]]?"
)
_PRICE = re.compile(
    r"(?i)(?<![\w#'+$])(?<!\d[./])(?!0+[1-9])(?P<number>(?<!,)\d\d?[,.]\d{3}|\d\.\d+e\+0\d|\d+(?:\.00?)?)"
    rf"(?![./]\d)(?P<unit> ?{UNIT}(?<!(?-i:Point)))?(?: ?(?:{_EACH}))?(?P<all> total(?! \w))?"
    r"(?![\w%]|-[^\W\d])[)\]}}]?"
)
# Without the punctuation round it, but with the stop of "Jr.".
_NAME = re.compile(rf"[{_GAP}]*+(.*[^{_GAP}(\[{{](?:\.(?!\.))?)")
# What comes before a number that may be no price, as in "120 X-23".
_BEFORE_NO_PRICE = re.compile(r"^$|[^\W\d]-$")
_A_NUMBER = re.compile(r"(?i)(?<![\w#])(?<![^\W\d]-)([1-9]\d{0,3})(?=pts?\b|\b(?!-[^\W\d]))")
_WITH_GEAR = re.compile(rf"(?<=\w) (?:[+(\[]|w/|with |[{_DASHES}] ).*")
_THEN_GEAR = re.compile(r"\d[^\d]*\b[A-Z]\D+\d")
_MOST_NUMBERS, _DEAREST_GEAR = 5, 15
_IN_A_REMARK = re.compile(r"[(\[][^\W\d][^)\]]*$")


def copies_in(text: str) -> tuple[str, int]:
    """The text without any "2x", and that number."""
    if not (found := _COPIES.search(text)):
        return text, 1
    return tidy(f"{text[: found.start()]} {text[found.end() :]}"), int(found[1] or found[2])


def entry(text: str) -> Reading | None:
    """How it reads if it is a figure, however doubtful."""
    read = readings(text)[0]
    return None if read.points is None else read


def has_one_number(text: str) -> bool:
    return len(_A_NUMBER.findall(text)) == 1


def readings(line: str, points_first: bool = False) -> list[Reading]:
    """The likeliest first. That is an unclear one if nothing on the line decides."""
    whole = _POINTS_ON_A_SET_NUMBER.sub(r"\1 pts ", _BULLET.sub("", line))
    whole = _SET_NUMBER_LAST.sub("", _AFTERTHOUGHT.sub("", whole))
    text, copies = copies_in(_PRODUCT.sub(_as_copies, whole, count=1))
    if not (prices := _prices(text)):  # As in "weapon x 35".
        text, copies, prices = whole, 1, _prices(whole)
    # The points are the last number that no word follows: not the 8 of "Eel 80 - 8 clicks".
    closed = [each for each in prices if not re.match(r" [^\W\d]", text[each.end() :])]
    front = [each for each in prices[:1] if not re.search(r"\w", text[: each.start()])]
    marked = [each for each in prices if each["unit"]][-1:]
    apart = [each for each in prices if not _BEFORE_NO_PRICE.search(text[: each.start()])]
    sure = front and (not apart or front[0]["unit"] or (points_first and front[0]["number"][1:]))
    chosen = (front if sure else marked or closed[-1:] or front or prices)[:1]
    if not (chosen and (found := _priced(text, chosen[0], copies)).name):
        return [Reading("unclear", text, note="no-figure"), *_any_number(text, copies)]
    for price in apart:  # In "2x Thug 35 each = 70", the arithmetic says which number is which.
        if copies > 1 and _value(price) * copies in map(_value, apart):
            return [replace(_priced(text, prices[0], copies), points=_value(price), note="")]
    if lead := re.match(r"(\d\d?)[\s,;|]+(?=\S)", found.name) if not sure else None:
        one = replace(found, name=found.name[lead.end() :])
        many = replace(one, copies=int(lead[1]))
        if many.copies == 1 or re.search(f"{_EACH}|@", found.style):
            return [many]
        as_points = _any_number(text, copies) if lead[1][1:] else []
        return _question("leading-number", many, *as_points, many, *shared_out(many), one)
    cheap = (found.points or 0) <= _DEAREST_GEAR
    # As in "152 Eel - Hook (10)", where 152 is more likely the points than a set number.
    led = cheap and front and front != chosen
    if led or _has_two_prices(found, bool(sure)):
        named = not (cheap or _THEN_GEAR.search(text) or re.search(r"[^\w ]", found.name))
        return _question("two-prices", found, *[found] * named, *_any_number(text, copies))
    if re.search(_COUNT_IN_WORDS, found.name):
        return _question("number-in-name", found, found)
    return (shared_out(found) if chosen[0]["all"] else []) or each_or_all(found)


def _as_copies(product: re.Match[str]) -> str:
    """As in "Thug 2 x 35" or "Thug 35 x 2". With two small numbers, the copies come last."""
    first, second = int(product[1]), int(product[2])
    return f"x{first} @ {second}" if first < 10 <= second else f"x{second} @ {first}"


def _prices(text: str) -> list[re.Match[str]]:
    found = _PRICE.finditer(text)
    return [e for e in found if e["unit"] or not _IN_A_REMARK.search(text[: e.start()])]


def _value(price: re.Match[str]) -> int:
    return whole_number(price["number"]) or 0


def _priced(text: str, price: re.Match[str], copies: int) -> Reading:
    before, after = _NAME.match(text[: price.start()]), _NAME.match(text[price.end() :])
    name, remark = (before[1], after and after[1]) if before else (after and after[1], "")
    style = text[before.end() : price.end()].replace(price["number"], "") if before else IN_FRONT
    name = _SET_NUMBER_LAST.sub("", _SET_NUMBER_FIRST.sub("", name or "")).rstrip(",;*")
    name = re.sub(r" (?:at|for|je)$", "", name) if re.search(r"[^\W\d]", name) else ""
    read = Reading("figure", name, whole_number(price["number"]), copies, style=style.lower())
    return replace(read, note="remark", detail=remark) if remark else read


def _question(note: str, shown: Reading, *answers: Reading) -> list[Reading]:
    return [replace(shown, kind="unclear", note=note), *answers]


def shared_out(read: Reading) -> list[Reading]:
    """As if the points were for all of the copies together."""
    each, rest = divmod(read.points or 0, read.copies or 1)
    return [replace(read, points=each)] if read.copies > 1 and not rest else []


def each_or_all(read: Reading) -> list[Reading]:
    """People give the points of "3x Thug 60" in both ways."""
    others = [] if re.search(f"{_EACH}|@", read.style) else shared_out(read)
    return [replace(read, note="each"), *others] if others else [read]


def _has_two_prices(found: Reading, points_first: bool) -> bool:
    """Whether a number that is left in its name or its remark could be points, or a quantity."""
    name = re.sub(rf"(?i)\b(?:{NUMBERED}) \d+$", "", found.name)
    if points_first:  # After its points, "Crab 5" is a name.
        name = re.sub(r"^[^\W\d]+ \d+$", "", name)
    left = _A_NUMBER.findall(f"{name} {found.detail}")
    return any(int(n) <= MOST_POINTS for n in left) or bool(re.search(r"\d-\d", name))


def _any_number(text: str, copies: int) -> list[Reading]:
    """Any of the numbers may be the points, the others gear, and a small one the quantity."""
    numbers = [int(n) for n in _A_NUMBER.findall(text)][:_MOST_NUMBERS]
    between = _A_NUMBER.split(re.sub(rf"(?i)(?<=\d) ?{UNIT}", "", text))[::2]
    named = next(
        (_NAME.match(_WITH_GEAR.sub("", each)) for each in between if re.search(r"[^\W\d]", each)),
        None,
    )
    if not (named and numbers):
        return []
    gear = _THEN_GEAR.search(text) and len(set(numbers)) == len(numbers)
    likeliest = sorted(numbers, key=lambda n: (-numbers.count(n), n <= _DEAREST_GEAR))
    ones = [Reading("figure", named[1], n, copies) for n in [sum(numbers)] * bool(gear) + likeliest]
    low, *high = sorted(numbers)
    many = [replace(e, copies=low) for e in ones if 1 < low < 10 and [e.points] == high]
    worded = sum(bool(re.search(r"[^\W\d]", each)) for each in between) > 1
    many = [] if worded else many + [each for read in many for each in shared_out(read)]
    return many + ones
