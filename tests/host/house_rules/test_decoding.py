import pytest

from bot.host.house_rules.reading import read
from bot.host.house_rules.tidying import BadRules

TEXT = "# Zoë’s rules…\n[monster]\nrounds = “3”\n"
MEANT = read(b"[monster]\nrounds = 3")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_rules_are_the_same_however_they_were_saved(encoding, line_end):
    assert read(TEXT.replace("\n", line_end).encode(encoding)) == MEANT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_says_how_to_read_any_letter(encoding):
    assert read("\ufeff# 上のルール\n[monster]\nrounds　=　３".encode(encoding)) == MEANT


@pytest.mark.parametrize(
    "text", ["\u200bmonster.rounds = 3", "# é\r\n\r\nmonster.rounds=3", "monster.rounds=３"]
)
def test_a_very_short_file_is_not_taken_for_another_encoding(text):
    assert read(text.encode()) == MEANT


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_mistake_is_on_the_line_that_an_editor_shows(line_end):
    with pytest.raises(BadRules, match="Line 4: "):
        read((TEXT + "oops = 1").replace("\n", line_end).encode("utf-16"))


def test_files_that_were_joined_are_read_as_one():
    assert read(TEXT.encode("utf-8-sig") * 2) == MEANT


@pytest.mark.parametrize(
    ("encoding", "comment"), [("cp932", "さくらのルール"), ("cp1251", "Правила"), ("gbk", "规则")]
)
def test_a_comment_in_another_code_page_leaves_the_rules_readable(encoding, comment):
    assert read(f"# {comment}\n[monster]\nrounds = 3".encode(encoding)) == MEANT


@pytest.mark.parametrize("separator", "\u2028\u2029\x85\x0b\x0c\x1c\x1d\x1e")
@pytest.mark.parametrize("sign", ["#", "//", ";"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_comment_lasts_to_the_end_of_its_line(separator, sign, encoding):
    assert read(f"[monster]\nrounds = 3\n{sign} we tried{separator}hand_size = 5".encode(encoding)) == MEANT
