"""What a Day move would do to the scores."""

from bot.games.monster.cards import Monster
from bot.games.monster.moves import Play
from bot.games.monster.scoring import score
from bot.games.monster.views import DayView
from bot.games.protocol import Seat
from bot.games.tuples import put


def monsters_after(view: DayView, seat: Seat, play: Play) -> tuple[Monster, ...]:
    return put(view.monsters, seat, put(view.monsters[seat], play.slot, play.card.kind))


def totals_with(view: DayView, monsters: tuple[Monster, ...]) -> list[int]:
    """Everyone's total, if these monsters were scored now."""
    scores = score(monsters, view.rules)
    return [total + each.points for total, each in zip(view.totals, scores, strict=True)]


def gain(view: DayView, seat: Seat, play: Play) -> int:
    return totals_with(view, monsters_after(view, seat, play))[seat] - totals_with(view, view.monsters)[seat]
