"""The day benchmark counts what it says that it counts."""

import pytest

from scripts.benchmarks.day import play, wins_of_first_and_last


@pytest.mark.parametrize("pace", [None, "today"])
async def test_four_waits_of_45_minutes_are_three_hours_with_no_stand_in(pace):
    played = await play("monster", "steady", seed=0, pace=pace)

    assert (round(played.hours, 1), played.turns, played.stood_in) == (3, 16, 0)


async def test_the_turns_of_an_absent_member_are_a_stand_ins():
    played = await play("monster", "absent", seed=0)

    assert (played.stood_in, played.is_in_time, played.is_scored_early) == (played.turns / 4, True, False)


def test_the_first_and_the_last_to_move_share_at_most_one_win():
    wins = [wins_of_first_and_last("monster", seed) for seed in range(10)]

    assert any(first != last for first, last in wins)
    assert max(map(sum, wins)) == 1
