import codecs

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from minecake.config.files import decode, read_folder
from minecake.config.problems import ConfigError
from minecake.infra.environment import DEFAULT_FOLDER

UNICODE = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
]
WINDOWS_1252 = bytes(range(256)).decode("cp1252", "ignore").replace("\r", "")


@pytest.mark.parametrize(("mark", "encoding"), UNICODE)
@given(text=st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")))
@example(text="")
@example(text="é")
@example(text="symbol: ✦✦✦ ×→€")
@example(text="name: Ã©")
@example(text="# coding: cp1252\nname: Éclair")
def test_unicode_is_read_as_written(mark, encoding, text):
    assert decode("a.yml", mark + text.encode(encoding)) == text


@given(st.text(WINDOWS_1252))
@example("")
@example("1\u00a0500 € ×½ œ’…" * 50)
def test_windows_1252_is_read_as_written(characters):
    text = " ".join(f"Zoé{characters}")  # some pairs, such as Ã©, would be UTF-8
    assert decode("a.yml", text.encode("cp1252")) == text


@pytest.mark.parametrize(("mark", "encoding"), [*UNICODE, (b"", "cp1252")])
def test_every_shipped_file_is_read_as_written(mark, encoding):
    for name, content in read_folder(DEFAULT_FOLDER).items():
        saved = content.decode().encode(encoding, "ignore")
        assert decode(name, mark + saved) == saved.decode(encoding), name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_one_accent_in_a_long_csv_file_is_kept(encoding):
    text = "uuid,name\n" + "0,Steve\n" * 70_000 + "1,Zoé\n" + "0,Steve\n" * 30_000
    assert decode("", text.encode(encoding)) == text


def test_every_line_ending_becomes_a_line_feed():
    assert decode("a.yml", b"a\r\nb\rc\n") == "a\nb\nc\n"


def test_a_file_that_mixes_two_encodings_is_refused_with_the_fix():
    with pytest.raises(ConfigError, match=r"a\.yml.*mixes text encodings: save it as UTF-8"):
        decode("a.yml", "a: Éclair\n".encode() + "b: crème".encode("cp1252"))


@pytest.mark.parametrize("encoding", ["mac-roman", "cp437"])
def test_bytes_that_fit_no_encoding_are_refused_with_the_fix(encoding):
    with pytest.raises(ConfigError, match=r"a\.yml.*save it as UTF-8"):
        decode("a.yml", "name: Éclair à la crème".encode(encoding))
