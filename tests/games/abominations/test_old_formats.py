"""States and views of formats 1 and 2 open with a turn for every seat, and lose nothing."""

import json
import sqlite3
from contextlib import closing

import msgspec
import pytest

from bot.games.abominations.state import Phase
from bot.host.engine.codec import CODECS
from tests.formats.server import file_of

CODEC = CODECS["abominations"]


def stored(format, query, has):
    """Every record with that field, at any depth of what the query finds."""
    found = []

    def note(record):
        found.extend([record] if has in record and "creatures" in record else [])
        return record

    with closing(sqlite3.connect(f"file:{file_of(format, 'sqlite')}?immutable=1", uri=True)) as database:
        for (text,) in database.execute(query):
            json.loads(text, object_hook=note)
    assert found
    return found


def plain(record):
    return json.loads(msgspec.json.encode(record))


@pytest.mark.parametrize("format", [1, 2])
def test_a_stored_state_keeps_every_turn_that_was_under_way(format):
    for old in stored(format, "SELECT snapshot FROM tables", "hands"):
        new, aside = plain(CODEC.state(json.dumps(old))), old.get("aside")
        turns = new.pop("turns")
        mover = turns.pop(aside.index(None) if aside else old["turn"] % len(turns))

        assert mover == {field: old[field] for field in ("phase", "roll", "tiles_due", "digging")}
        if aside:
            assert turns == [turn for turn in aside if turn]
        else:
            assert {turn["phase"] for turn in turns} == {Phase.OVER if old["result"] else Phase.WAIT}
        assert all(new[field] == old.get(field, []) for field in new if field != "rules")


@pytest.mark.parametrize("format", [1, 2])
def test_a_stored_view_shows_the_same_step_of_the_same_seat(format):
    for old in stored(format, "SELECT views FROM log", "hand_sizes"):
        view = CODEC.view(json.dumps(old))

        assert (view.phase, view.roll, view.tiles_due) == (old["phase"], old["roll"], old["tiles_due"])
        assert view.turns[view.to_play].dug_pile == old["dug_pile"]
        assert old.get("turns") or view.awaited == (() if old["result"] else (old["to_play"],))
