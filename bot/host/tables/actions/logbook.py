"""A game's log, which is only ever added to."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw

from bot.games.protocol import Seat, Step
from bot.host.engine.codec import encode, raw
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.log import LoggedBeat
from bot.store.records import LogRow


def add_step(edit: Edit, seat: Seat | None, move: Any, step: Step[Any, Any]) -> list[Raw]:
    """Log a step, and make its state the table's. Returns the public view after each of its beats."""
    views = [raw(edit.table.game.view(beat.state, None)) for beat in step.beats]
    beats = [
        LoggedBeat(beat.announce, len(beat.events), view)
        for beat, view in zip(step.beats, views, strict=True)
    ]
    add_row(edit, seat, move, step.events, beats)
    edit.state = step.state
    return views


def add_row(
    edit: Edit, seat: Seat | None, move: Any, events: Sequence[Any] = (), beats: Sequence[LoggedBeat] = ()
) -> None:
    table = edit.table
    if edit.state is not None:  # The deal is row 0.
        table.log.moves += 1
    table.log.events += len(events)
    edit.log.append(LogRow(table.log.moves, seat, edit.now, encode(move), encode(events), encode(beats)))
    edit.stir()
