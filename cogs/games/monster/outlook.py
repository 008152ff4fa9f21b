"""What a move would do to the scores."""

from collections.abc import Iterable

from bot.games.monster.cards import Monster, is_whole
from bot.games.monster.moves import Play
from bot.games.monster.scoring import score
from bot.games.monster.views import DayView, View
from bot.games.protocol import Seat
from bot.games.sides import by_side, side_of
from bot.games.tuples import put

MADE_WHOLE, SPOILED = "🎉", "💥"


def monsters_after(view: DayView, seat: Seat, play: Play) -> tuple[Monster, ...]:
    return put(view.monsters, seat, put(view.monsters[seat], play.slot, play.card.kind))


def worths(view: View, monsters: tuple[Monster, ...]) -> list[int]:
    """What each of these monsters would score if dawn came now. In teams, each has its side's sum."""
    return by_side([each.points for each in score(monsters, view.rules)], view.rules.teams)


def has_whole(view: View, monsters: tuple[Monster, ...], seat: Seat) -> bool:
    """Whether the seat's side has a whole monster."""
    return any(is_whole(monsters[each]) for each in side_of(seat, len(monsters), view.rules.teams))


def gain(view: DayView, seat: Seat, play: Play) -> int:
    return worths(view, monsters_after(view, seat, play))[seat] - worths(view, view.monsters)[seat]


def makes_whole(view: DayView, seat: Seat, play: Play) -> bool:
    return is_whole(monsters_after(view, seat, play)[seat]) and not is_whole(view.monsters[seat])


def spoils_whole(view: DayView, seat: Seat, play: Play) -> bool:
    return is_whole(view.monsters[seat]) and not is_whole(monsters_after(view, seat, play)[seat])


def best_of(view: DayView, seat: Seat, plays: Iterable[Play]) -> Play:
    """Between plays that score the same, the one that changes something."""

    def merit(play: Play) -> tuple[bool, int, bool]:
        is_new = view.monsters[seat][play.slot] is not play.card.kind
        return makes_whole(view, seat, play), gain(view, seat, play), is_new

    return max(plays, key=merit)


def effect(view: View, before: tuple[Monster, ...], after: tuple[Monster, ...], seat: Seat) -> str:
    """For a button: the change in a side's points, or else the whole monster that outweighs them."""
    change = f"{worths(view, after)[seat] - worths(view, before)[seat]:+}"
    if has_whole(view, before, seat) == has_whole(view, after, seat):
        return change
    sign = MADE_WHOLE if has_whole(view, after, seat) else SPOILED
    return sign + change if view.rules.whole_monster == "points" else sign
