import csv
import io
from itertools import chain

import pytest
from msgspec.structs import replace

from bot.games.swiss.scoring import Finish
from bot.host.tournaments.results_file import as_text, results_files


@pytest.mark.parametrize(
    "name", ["=1+1", "+49", "-x", "@SUM(A1)", " =A1", "007", "1e5", "3/4", "MAR1", "TRUE", "＝1", "'tis"]
)
def test_what_a_spreadsheet_would_read_as_anything_else_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_a_plain_name_is_left_alone():
    assert [as_text(name) for name in ("Ann", "Zoë, the", "さくら")] == ["Ann", "Zoë, the", "さくら"]


def test_no_formula_can_begin_after_a_line_break_a_tab_or_a_semicolon():
    assert as_text("a\r=b\t=c;=d") == "a =b =c;'=d"


def test_in_the_file_with_semicolons_no_formula_can_begin_after_a_comma():
    assert as_text("a,=b", ";") == "a,'=b"


async def test_the_second_file_has_the_same_cells_with_semicolons_and_decimal_commas(rig, night):
    night.people[0] = replace(night.people[0], name="Dr. A; B, C")
    await night.finish(*await night.begin(3, table_size=3))
    event = await night.read()
    event.matches[0].finishes[0] = Finish(92.5, 1, 7)

    usual, other = (each.decode("utf-8-sig") for each in results_files(event).values())

    assert usual.startswith(
        "rank,name,discord_id,status,points,wins,opponents_points,game_score,round_1_table"
    )
    rows, others = list(csv.reader(io.StringIO(usual))), list(csv.reader(io.StringIO(other), delimiter=";"))
    assert others == [[*row[:2], *(cell.replace(".", ",") for cell in row[2:])] for row in rows]
    assert "92,5" in chain(*others)
    assert "Dr. A; B, C" in chain(*others)
