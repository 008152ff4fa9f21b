"""What the players and Discord saw, recorded apart from the bot's own database."""

import json
import pickle
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any
from unittest.mock import patch

from msgspec import Struct

from bot.cli.simulated.simulation import Simulation
from bot.cli.simulated.wire import Request
from bot.host.engine.codec import encode
from bot.host.people.actor import Actor
from bot.host.tables.actions import play
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Table
from bot.host.tables.service import Tables
from cogs.ui.renderer import Renderer
from render.protocol import Moment, Picture


class _Entry(Struct, frozen=True, tag=True):
    at: float


class Pressed(_Entry, frozen=True):
    member: int
    control: str
    value: str | None


class Tried(_Entry, frozen=True):
    table: int
    seat: int
    decision: int


class Delegated(Tried, frozen=True):
    """The computer tried a move for a person, as row `number` of the log."""

    number: int


class Confirmed(_Entry, frozen=True):
    """The host said that this move was made, as row `number` of the log. No player is told any sooner."""

    table: int
    seat: int
    decision: int
    number: int
    move: bytes | None  # None for an Undo.


class Posted(_Entry, frozen=True):
    """A public message, made or edited. `shows` is the fingerprint of the view in its picture."""

    message: int
    stored: bytes
    nonce: str | None = None
    table: int | None = None
    shows: str | None = None


class Threaded(_Entry, frozen=True):
    thread: int
    channel: int


Entry = Threaded | Pressed | Tried | Delegated | Confirmed | Posted


def fingerprint(view: object) -> str:
    return sha256(encode(view)).hexdigest()[:16]


class FingerprintRenderer(Renderer):
    """Draws nothing. Each picture's alt text says which view it would have shown."""

    async def draw(self, drawing: Any) -> Picture:
        subject = next((each for each in getattr(drawing, "args", ()) if isinstance(each, Struct)), None)
        view = subject.view if isinstance(subject, Moment) else subject
        return Picture(b"blank", "webp", fingerprint(view) if subject else "none")


class Witness:
    def __init__(self, simulation: Simulation, note: Callable[[Entry], None]) -> None:
        self._simulation, self.note = simulation, note
        self._pictures: dict[str, str] = {}  # By nonce: a post that goes as text still tells of its turn.

    def watch(self, request: Request, carry_out: Callable[[], Any]) -> Callable[[], Any]:
        """`carry_out`, noting any public message that it makes or changes, and any thread."""
        if thread := re.fullmatch(r"/channels/(\d+)/messages/(\d+)/threads", request.path):
            made = Threaded(self._simulation.seconds, int(thread[2]), int(thread[1]))
            return lambda: (carry_out(), self.note(made))[0]
        if not re.fullmatch(r"/channels/\d+/messages(/\d+)?", request.path) or not request.body:
            return carry_out
        nonce, pictures = request.body.get("nonce"), request.body.get("attachments")
        if nonce and pictures:
            self._pictures[nonce] = pictures[0]["description"]
        table = re.search(r'"custom_id": "\w+:(\d{15,})', json.dumps(request.body))

        def carry_out_and_note() -> Any:
            answer, simulation = carry_out(), self._simulation
            stored = simulation.env.backend.get_message(int(answer["channel_id"]), int(answer["id"]))
            about = (nonce, int(table[1]) if table else None, self._pictures.get(nonce))
            self.note(Posted(simulation.seconds, stored.id, pickle.dumps(stored), *about))
            return answer

        return carry_out_and_note

    @contextmanager
    def watching_moves(self) -> Iterator[None]:
        act, open_turn, computer_move = Tables.act, play.open_turn, play.computer_move

        async def watched(
            tables: Tables, table_id: int, actor: Actor, what: Any, *args: Any, **how: Any
        ) -> Table:
            if what not in (play.make_moves, play.take_back):
                return await act(tables, table_id, actor, what, *args, **how)
            seat, decision, *rest = args
            moves = [encode(move) for move in rest[0]] if rest else [None]
            for index in range(len(moves)):
                self.note(Tried(self._simulation.seconds, table_id, seat, decision + index))
            table = await act(tables, table_id, actor, what, *args, **how)
            for index, move in enumerate(moves):
                number = table.log.moves - len(moves) + 1 + index
                self.note(Confirmed(self._simulation.seconds, table_id, seat, decision + index, number, move))
            return table

        def watched_opening(edit: Edit, actor: Actor, seat: int) -> None:
            decision = edit.table.players[seat].decision
            open_turn(edit, actor, seat)
            if edit.log:
                self.note(Tried(self._simulation.seconds, edit.table.id, seat, decision))

        def watched_computer(edit: Edit, seat: int, decision: int, move: Any) -> None:
            computer_move(edit, seat, decision, move)
            if edit.table.players[seat].member:
                self.note(
                    Delegated(self._simulation.seconds, edit.table.id, seat, decision, edit.table.log.moves)
                )

        with (
            patch.object(Tables, "act", watched),
            patch.multiple(play, open_turn=watched_opening, computer_move=watched_computer),
        ):
            yield
