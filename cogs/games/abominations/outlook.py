"""What a move would bring about, so that the panel can say so first."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.games.abominations.creature import Placed
from bot.games.abominations.deck import TILES_A_TURN
from bot.games.abominations.foresight import ends_at_once, would_end
from bot.games.abominations.moves import Bolt, Dig, GoMad, Move, Pass, Play, Steal, Take
from bot.games.abominations.rules import Face, awards_of
from bot.games.abominations.scoring import consistency
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.games.sides import own_and_rival, side_of
from bot.games.tuples import put
from bot.wording import layout, say
from cogs.games.abominations.objectives import possible_totals
from render.abominations.objectives import OBJECTIVE, objective_points
from render.abominations.words import CONSISTENCY, is_only_short_of_awards, short_prize_name

# By the word that a button's code carries.
VERDICTS = {
    "won": layout("🏁 **{}**", say("This ends the game, and you win!")),
    "tied": layout("🏁 **{}**", say("This ends the game, and you share the win.")),
    "lost": layout("🏁 **{}**", say("This ends the game, and you don't win.")),
    "open": layout("🏁 **{}**", say("This ends the game, and secret objectives decide who wins.")),
}
_LAST_TILE = layout("🏁 {}", say("This empties the deck. The game ends when anyone is due another tile."))
_LEADERS_POINT, _LOOSE_END = 0.6, 0.5  # What each weighs against a point of one's own.


def ghost_of(play: Play) -> Placed:
    return Placed(play.cell, play.tile, play.turns)


def after(view: View, move: Move) -> View:
    """The view with the creatures and Awards as the move would leave them, as far as they can be foreseen."""
    if isinstance(move, Play):
        owner, creature = move.on, view.creatures[move.on].with_tile(ghost_of(move))
    elif isinstance(move, Steal):
        owner, creature = move.victim, view.creatures[move.victim].without(move.cell)
    else:
        return view
    return replace(view, creatures=put(view.creatures, owner, creature))


def verdict(view: View, move: Move) -> str:
    """A key of `VERDICTS` if the move would end the game, and otherwise nothing."""
    if view.seat != view.to_play or not would_end(view, move):
        return ""
    ends = (
        own_and_rival(each, view.to_play, view.rules.teams) for each in possible_totals(after(view, move))
    )
    verdicts = {"lost" if own < rival else "won" if own > rival else "tied" for own, rival in ends}
    return verdicts.pop() if len(verdicts) == 1 else "open"


def change_for(view: View, move: Move, seat: Seat) -> int:
    return after(view, move).side_totals()[seat] - view.side_totals()[seat]


def promise(view: View, seat: Seat, move: Move) -> object:
    """What the panel says of a move that a rival could change. An ending has its own word in the code."""
    match move:
        case Play():
            creature = after(view, move).creatures[move.on]
            return change_for(view, move, seat), creature.is_complete
        case Steal():
            severed = view.creatures[move.victim].severed_by_losing(move.cell)
            return change_for(view, move, move.victim), len(severed)
        case Bolt():
            return sorted(move.cells)
        case Dig():
            return view.piles[move.pile].size
    return None


class Forecasts:
    """What plays would do to the scores. Spots that must score alike are reckoned once."""

    def __init__(self, view: View, seat: Seat) -> None:
        self._view, self._seat, self._before = view, seat, view.side_totals()[seat]
        self._known: dict[object, tuple[int, tuple[int, float]]] = {}

    def gain(self, play: Play) -> int:
        return self._of(play)[0]

    def best(self, plays: Iterable[Play]) -> Play:
        """The first of those that leave the seat furthest ahead. Winning beats all, and losing is worst."""
        return max(plays, key=lambda play: self._of(play)[1])

    def _of(self, play: Play) -> tuple[int, tuple[int, float]]:
        creature = self._view.creatures[play.on]
        is_whole = len(creature.body) == len(creature.tiles)
        key = play.tile, play.on, len(creature.openings[play.cell].needed) if is_whole else play.cell
        if key not in self._known:
            later = after(self._view, play)
            own, rival = own_and_rival(later.totals(), self._seat, later.rules.teams)
            loose_ends = len(later.creatures[self._seat].loose_ends)
            end = verdict(self._view, play)
            ending = {"won": 1, "lost": -1, "open": -(own <= rival)}.get(end, 0)
            lead = own - _LEADERS_POINT * rival - _LOOSE_END * loose_ends
            self._known[key] = own - self._before, (ending, lead)
        return self._known[key]


def score_changes(before: View, later: View, seat: Seat) -> dict[str, int]:
    """Each line of the side's score that would change, by its name, the largest change first."""
    side = set(side_of(seat, len(before.creatures), before.rules.teams))
    had, has = (
        sum(consistency(view.creatures[each], view.rules.points).points for each in side)
        for view in (before, later)
    )
    changes = {
        CONSISTENCY: has - had,
        OBJECTIVE: objective_points(later, seat) - objective_points(before, seat),
    }
    for was, now in zip(before.standings(), later.standings(), strict=True):
        had, has = (each.points * len(side.intersection(each.leaders)) for each in (was, now))
        changes[short_prize_name(now.prize)] = has - had
    return dict(sorted((each for each in changes.items() if each[1]), key=lambda each: -abs(each[1])))


def awards_left(view: View) -> int:
    return len(awards_of(view.rules)) - len(view.awards)


def last_turn_notice(view: View) -> str:
    """For the steps before the play, where it changes what is worth having."""
    if view.is_last_turn:
        return layout("🏁 {}", say("This is the game's last turn."))
    if ends_at_once(view, Pass()):
        return layout("🏁 {}", say("The game can end with your play."))
    return ""


def gathering_warning(view: View, move: Move) -> str:
    """For a way of getting tiles that ends the game or brings its end very near."""
    if would_end(view, move):
        return layout("🏁 {}", say("**This ends the game:** the deck runs out."))
    match move:
        case GoMad(Face.AWARD) if view.awards_needed == 1 and is_only_short_of_awards(view):
            return layout("🏁 {}", say("With this Award, the next play can end the game."))
        case Take(pile) if view.deck_size == 1 and (pile is None or view.piles[pile].size == 1):
            return _LAST_TILE
        case Dig(pile) if view.piles[pile].size + view.deck_size <= TILES_A_TURN + 1:
            return _LAST_TILE
    return ""
