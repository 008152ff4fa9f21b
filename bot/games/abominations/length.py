"""About how long a game will last. The figures are fitted to games among `normal` players."""

from math import inf

from bot.games.abominations.ending import awards_to_end
from bot.games.abominations.rules import Rules, deck_of
from bot.games.abominations.tiles import SIDES
from bot.games.abominations.views import View

ROUNDS_A_TILE = 1.25  # Thefts and poor hands slow a creature down.
MAD_FOR_AN_AWARD = 0.55  # How much of an Award face a Go Mad face is worth.
ROUNDS_TO_FINISH = 2.5  # Nobody ends a game that they would lose.


def usual_rounds(seats: int, rules: Rules) -> int:
    awards = awards_to_end(seats, rules) - rules.starting_awards
    rounds = _rounds(seats, rules, awards, max(len(SIDES), rules.least_tiles), len(deck_of(rules)))
    return min(rounds, rules.max_turns)


def waits_left(view: View) -> int:
    """A round in any order is one wait. Taking turns, each turn is."""
    if view.result:
        return 0
    seats, rules = len(view.creatures), view.rules
    tiles = [
        max(len(creature.loose_ends), rules.least_tiles - len(creature.scoring_tiles))
        for creature in view.creatures
        if creature.loose_ends or rules.ends_on == "any_complete"
    ]
    rounds = _rounds(seats, rules, view.awards_needed, min(tiles, default=0), view.deck_size)
    rounds = min(rounds, rules.max_turns - view.round + 1)
    return rounds if rules.is_in_any_order else rounds * seats - view.turn % seats


def _rounds(seats: int, rules: Rules, awards: int, tiles: int, deck_size: int) -> int:
    """Until so many more Awards are up and a creature has so many more tiles, or else the deck runs out."""
    die = rules.die
    awards_a_round = seats * (die.award + MAD_FOR_AN_AWARD * die.go_mad) / len(die.faces())
    for_awards = 0 if awards <= 0 else awards / awards_a_round if awards_a_round else inf
    return int(min(max(for_awards, ROUNDS_A_TILE * tiles) + ROUNDS_TO_FINISH, deck_size / seats + 1))
