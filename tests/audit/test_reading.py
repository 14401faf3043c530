"""Exports as they come back from Windows, editors and broken downloads."""

import json

import pytest

from referee.core.refusals import Unreadable
from referee.log.audit import audit
from referee.registry import GAMES
from tests.audit.logs import finished, honest, rechained, saved

TEXT = finished().export().decode()
RESAVED = {
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "windows-1252": TEXT.encode("cp1252"),
    "blank lines": ("\n" + TEXT.replace("\n", " \n\n\t")).encode(),
    "no last newline": TEXT.rstrip().encode(),
    "sorted and escaped": "\n".join(json.dumps(e, sort_keys=True) for e in honest()).encode(),
    "indented": "\n".join(json.dumps(each, indent=2) for each in honest()).encode(),
    "whole numbers with a point": TEXT.replace(',"time"', '.0,"time"').encode(),
    "one array": json.dumps(honest(), indent=2).encode(),
}


def opened_with(**changes):
    lines = honest()
    lines[0]["records"][0]["data"] |= changes
    return lines


BROKEN = {
    "empty": (b"", "is empty"),
    "blank": (b"\xef\xbb\xbf\r\n\r\n", "is empty"),
    "cut": (TEXT.encode()[:-40], "cut short"),
    "cut in its first line": (TEXT.encode()[:20], "cut short"),
    "a line damaged": (TEXT.replace('{"seq":3,', '{"seq":3', 1).encode(), "damaged at line 3"),
    "a key twice": (TEXT.replace('{"seq":2,', '{"by":"s2","seq":2,').encode(), "same key twice"),
    "endless nesting": (TEXT.encode() + b"[" * 100_000, "nested too deeply"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a Referee log"),
    "a spreadsheet": (b"name,points\nAnna,3\n", "not a Referee log"),
    "other JSON": (b'{"level": "info"}\n[1, 2]\n', "not a Referee log"),
    "a newer format": (saved(opened_with(format=4)), "format 4: it needs a newer Referee"),
    "newer rules": (saved(rechained(opened_with(rules=99))), "needs a newer Referee"),
    "another game": (saved(rechained(opened_with(game="chess"))), "'chess'"),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_resaved_export_still_verifies(how):
    report = audit(RESAVED[how], GAMES)
    assert report.table.head == finished().table.head
    assert "Zoë" in report.table.texts.values()


@pytest.mark.parametrize("how", BROKEN)
def test_a_broken_file_is_unreadable_and_says_why(how):
    data, cause = BROKEN[how]
    with pytest.raises(Unreadable, match=cause):
        audit(data, GAMES)
