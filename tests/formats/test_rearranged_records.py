"""Format 3 gave a table its parts, and a tournament the same terms. No field of an older one is lost."""

import json
import re
import sqlite3
from contextlib import closing

import msgspec
import pytest

from bot.host.engine.codec import encode
from bot.host.tables.kind import read_table
from bot.host.tournaments.kind import read_tournament
from tests.formats.server import file_of

AS_TABLE_RULES = {
    "stands_in": lambda terms: terms.stands_in,
    "allows_computers": lambda terms: terms.table_rules.computers,
    "allows_hints": lambda terms: terms.table_rules.hints,
    "allows_undo": lambda terms: terms.table_rules.undo,
    "keeps_pictures": lambda terms: terms.keeps_pictures,
    "keeps_posts": lambda terms: terms.keeps_posts,
}


def stored(format, name):
    with closing(sqlite3.connect(f"{file_of(format, 'sqlite').as_uri()}?immutable=1", uri=True)) as database:
        return [json.loads(row[0]) for row in database.execute(f"SELECT snapshot FROM {name}")]


def defaults(shape):
    found = re.findall(rf"stored host {shape} \.(\w+) defaults to (.*)", file_of(2, "txt").read_text("utf-8"))
    return {name: json.loads(value) for name, value in found if name != "is_played_out"}


def with_every_flag_turned(fields):
    return {name: not value if isinstance(value, bool) else value for name, value in fields.items()}


def with_untold_gathered(fields):
    """The events of half-made turns were each seat's, and are now the table's."""
    untold = [event for player in fields["players"] for event in player.get("untold", [])]
    return fields | {"players": [player | {"untold": None} for player in fields["players"]], "untold": untold}


def today(record, name):
    if name in AS_TABLE_RULES:
        return AS_TABLE_RULES[name](record.terms)
    parts = [
        getattr(record, each, None)
        for each in ("terms", "setup", "lobby", "seating", "clocks", "log", "posting")
    ]
    home = next(each for each in (*parts, record) if name in getattr(each, "__struct_fields__", ()))
    return json.loads(encode(getattr(home, name)))


def holds(new, old):
    """Today's record may spell out what the old one left to a default."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(holds(new.get(name), value) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("format", [1, 2])
def test_every_field_of_a_table_is_kept(format):
    for old in stored(format, "tables"):
        meant = defaults("Table") | old
        turned = with_every_flag_turned(meant) | {"held_pings": [{"user": 5, "why": "away", "until": 9}]}
        for written, kept in ((old, meant), (turned, turned)):
            table, fields = read_table(encode(written), format), with_untold_gathered(kept)
            assert [name for name, value in fields.items() if not holds(today(table, name), value)] == []
            assert encode(read_table(encode(table), 3)) == encode(table)


def test_every_field_of_an_event_is_kept():
    (old,) = stored(2, "tournaments")
    terms = defaults("Terms") | old["terms"]

    for written, meant in ((old["terms"], terms), (with_every_flag_turned(terms),) * 2):
        event = read_tournament(
            encode(old | {"terms": written, "held": [{"user": 5, "news": "added", "until": 9}]}), 2
        )

        assert [name for name, value in meant.items() if not holds(today(event, name), value)] == []
        rest = {
            name: value
            for name, value in (defaults("Tournament") | old).items()
            if name not in ("terms", "held")
        }
        assert [
            name for name, value in rest.items() if not holds(json.loads(encode(getattr(event, name))), value)
        ] == []
        assert msgspec.to_builtins(event.held_pings) == [{"user": 5, "why": "added", "until": 9}]
        assert event.terms.is_locked
