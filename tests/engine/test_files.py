import pytest

from referee.core.files import decode_text
from referee.core.refusals import Illegal

TEXT = "Café, 12\nZoë, 7\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, newline):
    assert decode_text(TEXT.replace("\n", newline).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    "text", ["Zoë 150\n", "Ñandú 150\n", "• Eel 150\n", "Thug 35\nEel™ 150\n", "•™®…€ ßÑ•™®…€ 15\n"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_short_file_is_not_taken_for_another_encoding(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("data", [b"PK\x03\x04\x14\x00\x06\x00 a sheet", TEXT.encode("utf-16-le")])
def test_a_file_that_is_not_text_or_has_lost_its_mark_is_refused(data):
    with pytest.raises(Illegal, match="not a text file"):
        decode_text(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_empty_file_is_empty_text_and_no_cause_for_a_warning(encoding, caplog):
    assert (decode_text("".encode(encoding)), caplog.messages) == ("", [])
