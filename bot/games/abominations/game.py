"""The game behind the protocol."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.games.abominations import any_order, build, foresight, gather, length, moves, turn
from bot.games.abominations.creature import Placed
from bot.games.abominations.events import AnyEvent, Dealt, Ended, Passed, Played
from bot.games.abominations.imagine import imagine
from bot.games.abominations.legal import legal_moves
from bot.games.abominations.old_formats import upgraded
from bot.games.abominations.rules import Rules
from bot.games.abominations.state import Phase, State
from bot.games.abominations.tiles import BOX, Color, Ends, Feature
from bot.games.abominations.views import View, view_of
from bot.games.protocol import (
    Announce,
    Beat,
    Game,
    Preset,
    Refusal,
    Result,
    Seat,
    Shapes,
    Step,
    check_seats,
)
from bot.games.sides import winners_among
from bot.wording import say

Rule = Callable[[State, Seat, Any, list[AnyEvent]], State]
# Each move, the phase that it belongs to, and the rule that makes it.
STEPS: dict[type, tuple[Phase, Rule]] = {
    moves.Roll: (Phase.ROLL, turn.roll),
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
# What a player is told when others' moves have changed the step of their turn: by the move, and the new step.
OVERTAKEN = {
    (moves.Steal, Phase.ROLL): say("There is nothing left to steal, so you roll again."),
    (moves.Dig, Phase.DRAW): say("There is no pile left to dig, so your Dig is a Draw."),
    (moves.Bolt, Phase.ROLL): say(
        "You have been robbed again, and now have a bolt for every tile you have left."
    ),
    (moves.Roll, Phase.BOLT): say("You have bolts to place before you roll."),
    (moves.Roll, Phase.STEAL): say("There is something to steal after all, so your Steal stands."),
}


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


class ObjectiveRecord(Struct, frozen=True):
    name: str
    points: int  # Those scored.


class Record(Struct, frozen=True, omit_defaults=True):
    awards: tuple[Feature, ...]
    boards: list[list[TileRecord]]
    objectives: list[ObjectiveRecord] = []


class Abominations(Game[State, moves.Move, View, AnyEvent, Rules]):
    key = "abominations"
    title = "Hideous Abominations"
    shapes = Shapes(state=State, move=moves.Move, view=View, event=AnyEvent, rules=Rules, upgrade=upgraded)
    presets: Mapping[str, Preset] = BOX.presets

    view = staticmethod(view_of)
    legal_moves = staticmethod(legal_moves)
    imagine = staticmethod(imagine)
    can_take_back = staticmethod(foresight.can_take_back)
    can_plan = staticmethod(foresight.can_plan)

    def setup(
        self, seats: int, rules: Rules, seed: int, head_starts: tuple[int, ...] = ()
    ) -> Step[State, AnyEvent]:
        check_seats(seats)
        state = turn.deal(seats, self.settled(rules, is_in_turn=True), seed)
        state = replace(state, head_starts=head_starts)
        return Step((Beat(state, (Dealt(tuple(pile[0] for pile in state.piles)),), Announce.MILESTONE),))

    def awaited(self, state: State) -> tuple[Seat, ...]:
        return state.awaited

    def apply(self, state: State, seat: Seat, move: moves.Move) -> Step[State, AnyEvent]:
        if state.result:
            raise Refusal(say("This game is over."))
        make = _rule_for(state, seat, move)
        events: list[AnyEvent] = []
        after = make(state, seat, move, events)
        if state.rules.is_in_any_order and not after.result:
            after = any_order.catch_up(after)
        if after.result:
            return Step((Beat(after, tuple(events), Announce.TURN), _last_beat(after)))
        return Step(
            (Beat(after, tuple(events), Announce.NOT_YET if after.turn == state.turn else Announce.TURN),)
        )

    def result(self, state: State) -> Result | None:
        return state.result

    def won_among(self, state: State, seats: Sequence[Seat]) -> State:
        assert state.result is not None
        winners = winners_among(state.result.totals, seats, state.rules.teams)
        return replace(state, result=replace(state.result, winners=winners))

    def waits(self, seats: int, rules: Rules) -> int:
        return length.usual_rounds(seats, rules) * (1 if rules.turn_order == "any" else seats)

    def waits_left(self, state: State) -> int:
        return length.waits_left(view_of(state, None))

    def settled(self, rules: Rules, is_in_turn: bool) -> Rules:
        if rules.turn_order != "auto":
            return rules
        return replace(rules, turn_order="turns" if is_in_turn else "any")

    def for_one_day(self, rules: Rules) -> Rules:
        return replace(rules, turn_order="auto" if rules.turn_order == "auto" else "any", bolting="guard")

    def stop(self, state: State) -> Step[State, AnyEvent]:
        return Step((_last_beat(turn.end(state, "time")),))

    def opening_move(self, view: View) -> moves.Move | None:
        return moves.Roll() if view.phase is Phase.ROLL and view.seat == view.to_play else None

    def is_enough_heard(self, view: View, latest: Sequence[AnyEvent]) -> bool:
        """Two plays back is before the seat's present turn, whichever step it is at."""
        return sum(isinstance(event, Played | Passed) and event.seat == view.seat for event in latest) >= 2

    def record(self, state: State) -> Record:
        return Record(
            state.awards,
            [list(map(TileRecord.of, creature.tiles)) for creature in state.creatures],
            [
                ObjectiveRecord(objective.name, objective.worth(creature.features))
                for objective, creature in zip(state.objectives, state.creatures, strict=False)
            ],
        )


def _rule_for(state: State, seat: Seat, move: moves.Move) -> Rule:
    """The rule that makes this move, if the seat is at that step of its turn."""
    is_in_any_order = state.rules.is_in_any_order
    if seat not in state.awaited:
        raise Refusal(
            say("You have had your turn this round.")
            if is_in_any_order
            else say("It's not your turn just now.")
        )
    now = state.turns[seat].phase
    if is_in_any_order and (reason := OVERTAKEN.get((type(move), now))):
        raise Refusal(reason)
    phase, make = STEPS.get(type(move), (None, None))
    if make is None or phase is not now:
        raise Refusal(say("That belongs to another step of the turn."))
    return make


def _last_beat(state: State) -> Beat[State, AnyEvent]:
    assert state.result is not None
    return Beat(state, (Ended(state.result),), Announce.END)
