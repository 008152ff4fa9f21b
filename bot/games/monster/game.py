"""The game behind the protocol."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.games.monster.cards import BOX, Monster
from bot.games.monster.day import day_move, day_moves
from bot.games.monster.deal import deal
from bot.games.monster.ending import stop, won_among
from bot.games.monster.events import AnyEvent, Dealt, Dusk
from bot.games.monster.foresight import can_take_back, plannable
from bot.games.monster.imagine import imagine
from bot.games.monster.moves import CloseEyes, Move
from bot.games.monster.night import night_move, night_moves
from bot.games.monster.rules import Rules
from bot.games.monster.state import Phase, State, awaited
from bot.games.monster.views import DayView, View, view_of
from bot.games.protocol import Announce, Beat, Game, Preset, Refusal, Result, Seat, Shapes, Step, check_seats
from bot.wording import say


class Record(Struct, frozen=True):
    scorings: list[list[Monster]]


class NotMyMonster(Game[State, Move, View, AnyEvent, Rules]):
    key = "monster"
    title = "That's not my monster!"
    shapes = Shapes(state=State, move=Move, view=View, event=AnyEvent, rules=Rules)
    presets: Mapping[str, Preset] = BOX.presets

    awaited = staticmethod(awaited)
    view = staticmethod(view_of)
    imagine = staticmethod(imagine)
    stop = staticmethod(stop)
    won_among = staticmethod(won_among)
    can_take_back = staticmethod(can_take_back)

    def setup(
        self, seats: int, rules: Rules, seed: int, head_starts: tuple[int, ...] = ()
    ) -> Step[State, AnyEvent]:
        check_seats(seats)
        state = deal(seats, self.settled(rules, is_in_turn=True), seed)
        state = replace(state, totals=head_starts or state.totals, head_starts=head_starts)
        return Step((Beat(state, (Dealt(state.discards),), Announce.MILESTONE),))

    def legal_moves(self, view: View) -> Sequence[Move]:
        if isinstance(view, DayView):
            return day_moves(view)
        return [*night_moves(view), CloseEyes()] if view.is_last_look else night_moves(view)

    def apply(self, state: State, seat: Seat, move: Move) -> Step[State, AnyEvent]:
        if state.result:
            raise Refusal(say("This game is over."))
        return night_move(state, seat, move) if state.phase is Phase.NIGHT else day_move(state, seat, move)

    def result(self, state: State) -> Result | None:
        return state.result

    def waits(self, seats: int, rules: Rules) -> int:
        rules = self.settled(rules, is_in_turn=True)
        laps = 1 if rules.day_order == "sitting" else rules.day_turns
        waits_a_lap = seats if rules.day_order == "turns" else 1
        return rules.rounds * (laps * waits_a_lap + 1)

    def waits_left(self, state: State) -> int:
        if state.result:
            return 0
        seats, rules = len(state.totals), state.rules
        later_rounds = (rules.rounds - state.round) * self.waits(seats, rules) // rules.rounds
        if state.phase is not Phase.DAY:
            return 1 + later_rounds
        later_laps = rules.day_turns - state.lap
        today = {"turns": len(state.waiting) + later_laps * seats, "any": 1 + later_laps, "sitting": 1}
        return today[rules.day_order] + 1 + later_rounds

    def settled(self, rules: Rules, is_in_turn: bool) -> Rules:
        if rules.day_order != "auto":
            return rules
        return replace(rules, day_order="turns" if is_in_turn else "sitting")

    def for_one_day(self, rules: Rules) -> Rules:
        return rules if rules.day_order == "auto" else replace(rules, day_order="sitting")

    def is_enough_heard(self, view: View, latest: Sequence[AnyEvent]) -> bool:
        return any(isinstance(event, Dusk) for event in latest)

    def can_plan(self, view: View, move: Move) -> bool:
        return move in plannable(view)

    def record(self, state: State) -> Record:
        return Record([[score.monster for score in scores] for scores in state.scorings])
