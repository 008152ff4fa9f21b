"""The words that pictures and their descriptions share."""

from typing import NamedTuple

from bot.games.abominations.ending import ends_the_game
from bot.games.abominations.rules import Face, Rules
from bot.games.abominations.scoring import GrandPrize, Prize
from bot.games.abominations.state import TILES_A_TURN, Phase
from bot.games.abominations.tiles import Feature, Tile
from bot.games.abominations.views import View
from render.words import counted

_GRAND_PRIZES: dict[Prize, tuple[str, str]] = {
    GrandPrize.COMPLETED: ("Completed", "Complete"),
    GrandPrize.MOST_COLORS: ("Most Colors", "Colors"),
    GrandPrize.FEWEST_TILES: ("Fewest Tiles", "Fewest"),
}
_ENDINGS = {
    "complete": "A creature is complete!",
    "deck": "The deck ran out!",
    "turns": "That was the last turn!",
    "time": "Time is up!",
}
_FEW_ROUNDS = 2
CONSISTENCY = "Consistency"  # The points for one's commonest color.


class Outlook(NamedTuple):
    words: str
    is_near: bool


def face_name(face: Face) -> str:
    return face.replace("_", " ").title()


def task_name(view: View) -> str:
    """What the turn is for. A first turn has no roll, and is a Draw."""
    return "Bolts" if view.phase is Phase.BOLT else face_name(view.roll or Face.DRAW)


def prize_name(prize: Prize) -> str:
    return _GRAND_PRIZES[prize][0] if prize in _GRAND_PRIZES else f"Most {prize.replace('_', ' ').title()}"


def short_prize_name(prize: Prize) -> str:
    return _GRAND_PRIZES[prize][1] if prize in _GRAND_PRIZES else prize.partition("_")[0].title()


def feature_count(feature: Feature, count: int) -> str:
    many = feature.replace("_", " ")
    return counted(count, "tooth" if feature is Feature.TEETH else many.removesuffix("s"), many)


def tile_name(tile: Tile) -> str:
    return f"{tile.color} {tile.design}" if tile.color else tile.design


def can_turn_awards(rules: Rules) -> bool:
    return bool(rules.die.award or rules.die.go_mad)


def awards_to_come(view: View) -> int:
    """The Awards that the end is still waiting for, if the die can bring them."""
    return view.awards_needed if can_turn_awards(view.rules) and not view.result else 0


def is_turn_limit_near(view: View) -> bool:
    """Most games end long before it, so until then it would only mislead."""
    return view.rules.max_turns - view.round < _FEW_ROUNDS


def outlook(view: View) -> Outlook:
    """The nearest of the three endings, in a few words."""
    if view.result:
        return Outlook(_ENDINGS[view.result.ending], True)
    if ends_the_game(view.creatures, view.awards, view.rules):
        return Outlook("The game can end this turn!", True)
    if is_turn_limit_near(view):
        is_last = view.round == view.rules.max_turns
        return Outlook("This is the last round!" if is_last else "One more round after this!", True)
    if view.deck_size <= _FEW_ROUNDS * TILES_A_TURN * len(view.creatures):
        return Outlook(f"The deck is nearly out: {view.deck_size} left!", True)
    if not view.awards_needed:
        return Outlook("The next creature completed ends the game!", True)
    if not awards_to_come(view):
        return Outlook("To end: the last turn, or an empty deck", False)
    awards = counted(view.awards_needed, "more Award")
    if is_only_short_of_awards(view):
        return Outlook(f"To end: {awards}", view.awards_needed == 1)
    if view.rules.ends_on == "completing":
        return Outlook(f"To end: {awards}, then complete a creature", False)
    return Outlook(f"To end: {awards} and a complete creature", False)


def is_only_short_of_awards(view: View) -> bool:
    """Whether the creatures, as they stand, would end the game if enough Awards were face up."""
    return ends_the_game(view.creatures, tuple(Feature), view.rules)
