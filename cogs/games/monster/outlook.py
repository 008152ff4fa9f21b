"""What a Day move would do to the scores."""

from bot.games.monster.cards import Monster
from bot.games.monster.moves import Play
from bot.games.monster.scoring import score
from bot.games.monster.views import DayView
from bot.games.protocol import Seat
from bot.games.tuples import put


def monsters_after(view: DayView, seat: Seat, play: Play) -> tuple[Monster, ...]:
    return put(view.monsters, seat, put(view.monsters[seat], play.slot, play.card.kind))


def worths(view: DayView, monsters: tuple[Monster, ...]) -> list[int]:
    """What each of these monsters would score if dawn came now."""
    return [each.points for each in score(monsters, view.rules)]


def gain(view: DayView, seat: Seat, play: Play) -> int:
    return worths(view, monsters_after(view, seat, play))[seat] - worths(view, view.monsters)[seat]
