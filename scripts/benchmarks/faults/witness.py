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
from bot.host.actions import play
from bot.host.host import Host
from bot.host.model.codec import encode
from bot.host.model.table import Actor, Table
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


class Confirmed(_Entry, frozen=True):
    """The host said that this move was made, as row `number` of the log. No player is told any sooner."""

    table: int
    seat: int
    decision: int
    number: int
    move: bytes


class Posted(_Entry, frozen=True):
    """A public message, made or edited. `shows` is the fingerprint of the view in its picture."""

    message: int
    stored: bytes
    nonce: str | None = None
    table: int | None = None
    shows: str | None = None


Entry = Pressed | Tried | Confirmed | Posted


def fingerprint(view: object) -> str:
    return sha256(encode(view)).hexdigest()[:16]


class FingerprintRenderer(Renderer):
    """Draws nothing. Each picture's alt text says which view it would have shown."""

    async def draw(self, drawing: Any) -> Picture:
        subject = next(iter(getattr(drawing, "args", ())), None)
        is_view = isinstance(subject, Struct)
        view = subject.view if isinstance(subject, Moment) else subject
        return Picture(b"blank", "webp", fingerprint(view) if is_view else "none")


class Witness:
    def __init__(self, simulation: Simulation, note: Callable[[Entry], None]) -> None:
        self._simulation, self.note = simulation, note
        self._pictures: dict[str, str] = {}  # By nonce: a post that goes as text still tells of its turn.

    def watch(self, request: Request, carry_out: Callable[[], Any]) -> Callable[[], Any]:
        """`carry_out`, noting any public message that it makes or changes."""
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
        act = Host.act

        async def watched(host: Host, table_id: int, actor: Actor, what: Any, *args: Any) -> Table:
            if what is not play.move:
                return await act(host, table_id, actor, what, *args)
            seat, decision, move = args
            self.note(Tried(self._simulation.seconds, table_id, seat, decision))
            table = await act(host, table_id, actor, what, *args)
            self.note(
                Confirmed(self._simulation.seconds, table_id, seat, decision, table.moves, encode(move))
            )
            return table

        with patch.object(Host, "act", watched):
            yield
