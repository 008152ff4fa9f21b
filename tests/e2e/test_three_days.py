"""A long weekend in three time zones. New York's clocks go forward on the Sunday. Times are UTC."""

from datetime import UTC, datetime

import pytest

from bot.cli.simulated.autopilot import open_table
from bot.host.durations import DAY, HOUR, MINUTE
from tests.e2e.slow import START, pings, stand_ins

SATURDAY = datetime(2026, 3, 7, tzinfo=UTC).timestamp() - START
DAYS = ["Sat", "Sun", "Mon", "Tue"]
KINDS = {
    "lab is waiting": "reminder",
    "nearly up": "last call",
    "Rise and shine": "morning",
    "seat warm": "away",
    "Thank you for playing": "end",
    "**It's your turn!**": "turn, by DM",
    "your turn": "turn",
}


def told(delivered):
    kind = next(kind for words, kind in KINDS.items() if words in delivered.text)
    return kind if kind == "end" else f"{when(delivered)} {kind}"


def when(delivered):
    return f"{datetime.fromtimestamp(START + delivered.at, UTC):%a %H:%M}"


@pytest.mark.parametrize("game", ["monster", "abominations"])
@pytest.mark.brief
async def test_one_sleeps_one_misses_turns_and_returns_and_one_leaves(sim, people, pilot, game):
    async def until(day, hour, minute=0):
        await sim.pass_time(SATURDAY + DAYS.index(day) * DAY + hour * HOUR + minute * MINUTE - sim.seconds)

    async def plays(member, *time):
        await until(*time)
        assert await pilot.take_turn(member)

    ann, ben, cat, dan = people[:4]
    await sim.restart(down_for=SATURDAY + 9 * HOUR - sim.seconds)
    await ann.command("settings", time_zone="Europe/London", quiet_from=23, quiet_until=7)
    await ben.command("settings", time_zone="America/New_York", quiet_from=23, quiet_until=7)
    await dan.command("settings", time_zone="Asia/Tokyo", quiet_from=0, quiet_until=8, pings="dm")
    await until("Sat", 10)
    await open_table(game, [ann, ben, cat, dan], preset="Quick")

    await plays(ann, "Sat", 10, 10)
    await sim.restart()
    await plays(ben, "Sat", 12, 30)
    await until("Sat", 18)
    await sim.restart(down_for=2 * HOUR)
    await plays(dan, "Sun", 14, 45)
    await plays(ann, "Mon", 8)
    await sim.restart(down_for=HOUR)
    await plays(ben, "Mon", 11, 30)
    await until("Tue", 1)
    await sim.restart()
    await until("Tue", 12)
    await dan.press("Leave the game", await dan.command("leave"))
    await sim.restart()
    await until("Tue", 12, 30)
    await cat.press("I'm back")
    for member in (ann, ben):
        await member.press("Play")
    end = await pilot.play_out([ann, ben, cat])

    assert {member.name: [told(each) for each in pings(sim, member)] for member in people[:4]} == {
        "Ann": ["Sun 14:45 turn", "Tue 12:00 turn", "end"],
        "Ben": ["Sat 12:00 morning", "Mon 11:00 morning", "end"],
        "Cat": [
            "Sat 12:30 turn",
            "Sun 02:30 reminder",
            "Sun 13:30 last call",
            "Mon 11:30 turn",
            "Mon 23:30 reminder",
            "Tue 10:30 last call",
            "Tue 11:30 away",
            "end",
        ],
        "Dan": ["Sun 14:30 turn, by DM", "Tue 11:30 turn, by DM"],
    }
    assert [when(each) for each in stand_ins(sim)] == ["Sun 14:30", "Tue 11:30"]
    assert "Cat" in end.text
    assert "Dan" not in end.text
