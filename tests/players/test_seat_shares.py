import pytest

from tests.players.seat_shares import TABLES, UNFAIR_LEAD, measured, results_at

MEASURED = measured()
STALE = "Play has changed. Measure again: scripts/uv run python -m tests.players.seat_shares"


@pytest.mark.parametrize("table", TABLES, ids=lambda table: "{}-{}-{}".format(*table))
def test_no_seat_of_normal_players_wins_ten_points_more_than_its_share(table):
    assert table in MEASURED, STALE
    assert next(results_at(table)).totals == MEASURED[table].first_totals, STALE
    assert MEASURED[table].lead_at_most < UNFAIR_LEAD
