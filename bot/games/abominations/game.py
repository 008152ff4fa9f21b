"""The game behind the protocol."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from bot.games.abominations import build, gather, moves, turn
from bot.games.abominations.creature import Placed
from bot.games.abominations.events import AnyEvent, Dealt, Ended
from bot.games.abominations.imagine import imagine
from bot.games.abominations.legal import legal_moves
from bot.games.abominations.rules import Rules
from bot.games.abominations.state import Phase, State
from bot.games.abominations.tiles import BOX, Color, Ends, Feature
from bot.games.abominations.views import View, view_of
from bot.games.protocol import Announce, Beat, Game, Preset, Refusal, Result, Seat, Shapes, Step, check_seats

# Each move, the phase that it belongs to, and the rule that makes it.
STEPS: dict[type, tuple[Phase, Callable[[State, Any, list[AnyEvent]], State]]] = {
    moves.Bolt: (Phase.BOLT, turn.bolt),
    moves.GoMad: (Phase.GO_MAD, turn.go_mad),
    moves.Take: (Phase.DRAW, gather.take),
    moves.Dig: (Phase.DIG, gather.dig),
    moves.Unearth: (Phase.UNEARTH, gather.unearth),
    moves.PutBack: (Phase.PUT_BACK, gather.put_back),
    moves.Steal: (Phase.STEAL, gather.steal),
    moves.Play: (Phase.PLAY, build.play),
    moves.Pass: (Phase.PLAY, build.pass_),
    moves.Discard: (Phase.DISCARD, build.discard),
}
USUAL_TURNS_EACH = 7


class TileRecord(Struct, frozen=True):
    x: int
    y: int
    ends: Ends
    color: Color | None
    features: dict[Feature, int]
    bolted: bool

    @classmethod
    def of(cls, placed: Placed) -> "TileRecord":
        return cls(*placed.cell, placed.ends, placed.tile.color, dict(placed.tile.features), placed.bolted)


class Record(Struct, frozen=True):
    awards: tuple[Feature, ...]
    boards: list[list[TileRecord]]


class Abominations(Game[State, moves.Move, View, AnyEvent, Rules]):
    key = "abominations"
    title = "Hideous Abominations"
    shapes = Shapes(state=State, move=moves.Move, view=View, event=AnyEvent, rules=Rules)
    presets: Mapping[str, Preset] = BOX.presets

    view = staticmethod(view_of)
    legal_moves = staticmethod(legal_moves)
    imagine = staticmethod(imagine)

    def setup(self, seats: int, rules: Rules, seed: int) -> Step[State, AnyEvent]:
        check_seats(seats)
        state = turn.deal(seats, rules, seed)
        return Step((Beat(state, (Dealt(tuple(pile[0] for pile in state.piles)),), Announce.MILESTONE),))

    def awaited(self, state: State) -> tuple[Seat, ...]:
        return () if state.result else (state.to_play,)

    def apply(self, state: State, seat: Seat, move: moves.Move) -> Step[State, AnyEvent]:
        if state.result:
            raise Refusal("This game is over.")
        if seat != state.to_play:
            raise Refusal("It's not your turn just now.")
        phase, make = STEPS.get(type(move), (None, None))
        if make is None or phase is not state.phase:
            raise Refusal("That belongs to another step of the turn.")
        events: list[AnyEvent] = []
        after = make(state, move, events)
        if after.result:
            return Step(
                (Beat(after, tuple(events), Announce.TURN), Beat(after, (Ended(after.result),), Announce.END))
            )
        return Step(
            (Beat(after, tuple(events), Announce.NOT_YET if after.turn == state.turn else Announce.TURN),)
        )

    def result(self, state: State) -> Result | None:
        return state.result

    def waits(self, seats: int, rules: Rules) -> int:
        return seats * min(USUAL_TURNS_EACH, rules.max_turns)

    def record(self, state: State) -> Record:
        return Record(
            state.awards, [list(map(TileRecord.of, creature.tiles)) for creature in state.creatures]
        )
