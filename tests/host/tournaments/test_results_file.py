import pytest

from bot.host.tournaments.results_file import as_text


@pytest.mark.parametrize(
    "name", ["=1+1", "+49", "-x", "@SUM(A1)", " =A1", "007", "1e5", "3/4", "MAR1", "TRUE", "＝1", "'tis"]
)
def test_what_a_spreadsheet_would_read_as_anything_else_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_a_plain_name_is_left_alone():
    assert [as_text(name) for name in ("Ann", "Zoë, the", "さくら")] == ["Ann", "Zoë, the", "さくら"]


def test_no_formula_can_begin_after_a_line_break_a_tab_or_a_semicolon():
    assert as_text("a\r=b\t=c;=d") == "a =b =c;'=d"
