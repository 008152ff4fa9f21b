"""What a seat can tell, from its view alone, about the turns to come."""

from bot.games.monster.cards import is_whole
from bot.games.monster.day import uses_of
from bot.games.monster.moves import Discard, Move, Play, Swap
from bot.games.monster.state import Phase, turn_order
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from bot.games.tuples import put


def yet_to_play(view: DayView) -> tuple[Seat, ...]:
    """Who has not finished this lap, or their sitting."""
    if not view.awaited or view.rules.day_order != "turns":
        return view.awaited
    order = turn_order(len(view.totals), view.round)
    return order[order.index(view.awaited[0]) :]


def turns_left_today(view: DayView, seat: Seat) -> int:
    """A turn that is under way counts."""
    if view.phase is not Phase.DAY:
        return 0
    if view.rules.day_order == "sitting":
        return view.rules.day_turns - view.sittings.count(seat)
    return view.rules.day_turns - view.lap + (seat in yet_to_play(view))


def is_last_turn_of_day(view: DayView, seat: Seat) -> bool:
    return yet_to_play(view) == (seat,) and turns_left_today(view, seat) == 1


def wins_at_once(view: DayView, seat: Seat, move: Move) -> bool:
    return (
        view.rules.whole_monster == "wins_at_once"
        and isinstance(move, Play)
        and is_whole(put(view.monsters[seat], move.slot, move.card.kind))
    )


def brings_dawn(view: NightView, move: Move) -> bool:
    is_last_swap = isinstance(move, Swap) and move.number == view.rules.night_swaps - 1
    return is_last_swap and view.awaited == (view.seat,)


def can_take_back(view: View, move: Move) -> bool:
    """Never a draw: taking the discard shows the card under it."""
    if view.seat is None:
        return False
    if isinstance(view, NightView):
        return not view.is_last_look and not brings_dawn(view, move)
    # Undoing a dark nightfall would be a second look at the monsters.
    puts_lights_out = view.rules.lights_out and is_last_turn_of_day(view, view.seat)
    return isinstance(move, Play | Discard) and not (puts_lights_out or wins_at_once(view, view.seat, move))


def has_turn_to_come(view: View, seat: Seat) -> bool:
    has_next_day = view.round < view.rules.rounds
    if isinstance(view, NightView):
        return has_next_day
    return not view.result and (has_next_day or turns_left_today(view, seat) > 0)


def plannable(view: View) -> list[Play | Discard]:
    """A plan lasts through a Night, if there is a Day to come."""
    if view.seat is None or not has_turn_to_come(view, view.seat):
        return []
    slots = view.filled[view.seat] if isinstance(view, NightView) else view.monsters[view.seat]
    return uses_of(view.hand, slots, view.rules)
