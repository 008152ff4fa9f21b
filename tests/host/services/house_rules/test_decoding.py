import pytest

from bot.host.services.house_rules.decoding import decode

TEXT = "# Zoë’s rules…\nrounds = 3\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_text_is_the_same_however_it_was_saved(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_files_that_were_joined_keep_no_byte_order_mark():
    assert decode(TEXT.encode("utf-8-sig") * 2) == TEXT * 2


def test_a_byte_order_mark_that_an_editor_took_for_letters_is_dropped():
    assert decode("ï»¿a = 1".encode()) == "a = 1"


def test_a_file_cut_off_in_mid_letter_keeps_the_rest():
    assert decode(TEXT.encode("utf-16")[:-1]).startswith(TEXT[:-1])


@pytest.mark.parametrize(
    ("encoding", "comment"), [("cp932", "さくらのルール"), ("cp1251", "Правила"), ("gbk", "规则")]
)
@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_comment_in_another_code_page_leaves_the_rules_readable(encoding, comment, ending):
    text = f"# {comment}\n[monster]\nrounds = 3{ending}"

    assert decode(text.encode(encoding)).endswith(f"\n[monster]\nrounds = 3{ending}")


def test_each_bare_carriage_return_ends_a_line_up_to_the_largest_file():
    assert decode(b"\r" * 65536) == "\n" * 65536
