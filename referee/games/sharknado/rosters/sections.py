"""The lines of a team sheet that are not its force: headings, totals, a sideline and the like."""

import re

from referee.games.sharknado.rosters.lines import UNIT, Line, Reading, plain_words

SIDELINE = r"side ?(?:lined?|lines|board)|bench|reserv(?:es?|as?)|alternates|banquillo|ersatzbank"
_THING = (
    r"(?:special )?object|map|relic|resource(?: dial)?|feat|tarot|bfc|ata"
    r"|(?:(?:id|mystery|tarot|feat) )?card|battlefield condition"
)
_THINGS = (
    rf"(?:on )?(?:the )?(?:{SIDELINE})(?: \w+s)?|equipment|terrain|(?:{_THING})s"
    r"|(?:additional )?team abilit(?:y|ies)"
)
NOT_A_CHARACTER = rf"{_THINGS}|{_THING}|.* card"
_FACTS = r"s[bl]|theme(?: \w+)?|keywords?|notes?|format|age|(?:player|team)(?: name)?|range|set"
_FORCE = (
    r"(?:main|starting)(?: force| team)?|team|characters|figures|units|bystanders(?: tokens)?|pogs"
)
_ASIDE = (
    rf"(?i)[(\[,;|-] ?(?:{SIDELINE}) ?(?:[)\],;|]|$)|^(?:{SIDELINE}) - |^~~"
    r"|\btheme\b.*\+\d\d?\W*$|^\+\d\d? .*\b(?:theme|map)\b|^\d\d? theme\b"
    r"|^//|^https?:|^#(?! ?\d)|^[a-z]\w{1,5}?0\d\d[a-z]?$"  # A remark, or a set number alone.
)
_DEAREST_THING = 15
_CARRIED = r"(?i)feat|equip|relic|resource"
_SUMS = r"(?:sub|grand|team)?tot(?:als?)?|sum(?:me|a)?|points|pts|puntos|punkte|build|cost"
_COUNTS = r"remaining|left|unspent|unused|spare|under|over|limit|actions|average"
_FILLERS = (
    r"of|out|to|for|the|my|per|turn|grand|sub|team|force|used|spent|point|pt|figures?|characters?"
)
_TOTAL_AND_MORE = (
    rf"(?i)= ?\d|(?:\w+ )?totals?\b(?: (?:{_SUMS}|{_FILLERS})\b|\W)+\d"
    rf"|\d+ ?(?:{UNIT})? (?:in )?total\b(?! (?-i:[A-Z]))"
)
_ONLY_NUMBERS = r"\d[\d,.]*(?: ?/ ?\d+|(?: ?\+ ?\d+)+ ?= ?\d+)?"


def mark_asides(lines: list[Line]) -> list[Line]:
    """Follows the headings from the top down."""
    marked: list[Line] = []
    section, items = "", marked[:]
    for line in lines:
        text = line.text
        heading = plain_words(re.sub(rf"(?i)\d+ ?(?:{UNIT})?", " ", text))
        if re.fullmatch(_FORCE, heading):
            line, section = line.read_as("title", "heading" * bool(line.reading.worth)), ""
        elif re.fullmatch(_THINGS, heading):  # "Relic 150" is a figure, so it must be a plural.
            line, section, items = line.read_as("title", "heading"), heading, []
        elif is_book_keeping(text):
            words = " ".join(_words(re.sub(r"(?<=\d)\D*[(,].*", "", text)))
            stated = Reading("total", "", max(numbers_in(text), default=None))
            counts = re.search(rf"\b(?:{_COUNTS})\b", words) and not re.match(_TOTAL_AND_MORE, text)
            line = line.read_as("skipped", "aside") if counts else Line(line.number, text, stated)
        elif section or _is_aside(text):
            items.append(line)
            line = _set_aside(line, section, items)
        marked.append(line)
    return marked


def _set_aside(line: Line, section: str, items: list[Line]) -> Line:
    """It is a question if it may be gear that is paid for, or the force may have begun again."""
    aside = line.read_as("skipped", "under-heading" if section else "aside", section)
    if line.reading.points is None:
        return aside
    if re.match(_CARRIED, section or line.text):
        return aside.maybe("maybe-remark", "add-on", "figure")
    dear = line.reading.points > _DEAREST_THING
    if section:
        apart = line.number - items[0].number >= len(items)
        unlike = items[0].text[0].isalnum() != line.text[0].isalnum()
        doubt = apart or unlike or (dear and not re.search(SIDELINE, section))
    else:
        doubt = bool(re.search(r"(?i)\d.*theme", line.text)) and (dear or line.in_doubt)
    return aside.maybe("maybe-remark", "skipped", "figure") if doubt else aside


def _is_aside(text: str) -> bool:
    label, _, rest = text.partition(":")
    labelled = re.fullmatch(f"{_THINGS}|{_THING}|{_FACTS}", plain_words(label))
    valued = re.search(r"[^\W\d]", rest) or (rest and label == "Range")
    return bool((labelled and valued) or re.search(_ASIDE, text))


def could_be_a_name(text: str) -> bool:
    heading = re.fullmatch(f"{_FORCE}|{_THINGS}", plain_words(text))
    return not (heading or is_book_keeping(text) or _is_aside(text))


def is_book_keeping(text: str) -> bool:
    """Whether its words are all those of a total or the like. "Total Eclipse" is a figure."""
    if re.match(_TOTAL_AND_MORE, text) or re.fullmatch(_ONLY_NUMBERS, text):
        return True
    words = [word for word in _words(text) if not re.fullmatch(_FILLERS, word)]
    return bool(words) and all(re.fullmatch(f"{_SUMS}|{_COUNTS}", word) for word in words)


def numbers_in(text: str) -> list[int]:
    return [int(re.sub(r"\D", "", n)) for n in re.findall(r"\b\d\d?[,. ]\d{3}\b|\d{1,9}", text)]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())
