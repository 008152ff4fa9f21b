"""`format_N.txt` lists what each release promised. A line leaves it only along with a tested migration."""

from functools import partial, reduce

import pytest

from bot.cli.simulated.simulation import BlankRenderer, Simulation
from bot.store.store import Store
from tests.formats.outside import REQUIRED, promises
from tests.formats.server import RELEASED_FORMATS, file_of

# These served a game that could not be stopped. Igor never had one, so no database holds them.
NEVER_STORED = ("stored host Table .is_played_out", "stored host Why = played_out")
# No panel or computer player ever set these.
NEVER_STORED += tuple(f"stored abominations {move} .seen " for move in ("Take", "Steal"))
NEVER_STORED += tuple(
    f"stored abominations {move} .unless_it_ends " for move in ("GoMad", "Take", "Dig", "Play", "Pass")
)
# Format 3 rearranged these, and test_rearranged_records.py holds each of their fields.
REARRANGED = tuple(f"stored host {name} ." for name in ("Table", "Tournament", "Terms"))
# It also gave each seat a turn of its own. Old games go on from every phase in test_old_databases.py.
REARRANGED += tuple(
    f"stored abominations {shape} .{field} "
    for shape in ("State", "View")
    for field in ("aside", "phase", "roll", "tiles_due", "digging", "dug_pile", "turns")
)
# A server that never chose gets today's default. tests/e2e/test_posts_alone.py reads each old shape.
NEW_DEFAULTS = ("stored host TableRules .posts defaults", "stored host ServerRules .table defaults")
# Only a tagged class has its name stored.
RENAMED = {
    "Cabinet": "GameRules",
    "Named": "ServerPreset",
    "HeldNews .news": "HeldNews .why",
    "HeldNews": "HeldPing",
    "Board .why holds Why": "Board .why holds Call",
}
# A wider range still holds all that was stored.
RENAMED |= {
    f"Copies .{shape} holds int from 0 to 4": f"Copies .{shape} holds int from 0 to 6"
    for shape in ("caps", "straights", "corners", "forks", "crosses")
}


def promised_by(format):
    lines = file_of(format, "txt").read_text("utf-8").splitlines()
    if format >= 3:
        return lines
    kept = [line for line in lines if not line.startswith(NEVER_STORED + REARRANGED + NEW_DEFAULTS)]
    return [reduce(lambda line, names: line.replace(*names), RENAMED.items(), line) for line in kept]


RELEASED = {line for format in RELEASED_FORMATS for line in promised_by(format)}


@pytest.fixture
async def current(tmp_path):
    async with Simulation(partial(Store.open, tmp_path / "igor.db"), renderer=BlankRenderer) as sim:
        return promises(sim.bot)


def test_every_released_name_and_shape_is_still_there(current):
    assert sorted(line for line in RELEASED - current if not line.endswith(REQUIRED)) == []


@pytest.mark.parametrize("format", RELEASED_FORMATS)
def test_nothing_released_has_gained_a_part_that_it_cannot_do_without(current, format):
    promised = set(promised_by(format))
    released = {line.partition(",")[0] for line in promised}
    newly_required = [line for line in current - promised if line.endswith(REQUIRED)]
    if format < 3:
        newly_required = [line for line in newly_required if not line.startswith(REARRANGED)]

    assert [line for line in newly_required if line.rsplit(" ", 3)[0] in released] == []
