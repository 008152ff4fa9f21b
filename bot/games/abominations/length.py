"""About how long a game will last. The figures are fitted to games among `normal` players."""

from math import inf, sqrt

from bot.games.abominations.ending import awards_to_end
from bot.games.abominations.rules import Rules, deck_of
from bot.games.abominations.tiles import SIDES
from bot.games.abominations.views import View

ROUNDS_A_TILE = 1.25  # Thefts and poor hands slow a creature down.
MAD_FOR_AN_AWARD = 0.55  # How much of an Award face a Go Mad face is worth.
USUAL_CAPS = 0.5  # With this share of caps in the deck, closing an end takes about a round.
ROUNDS_TO_FINISH = 2.5  # Nobody ends a game that they would lose.


def usual_rounds(seats: int, rules: Rules) -> int:
    awards = awards_to_end(seats, rules) - rules.starting_awards
    rounds = _rounds(
        seats, rules, awards, len(SIDES), max(len(SIDES), rules.least_tiles), len(deck_of(rules))
    )
    return min(rounds, rules.max_turns)


def waits_left(view: View) -> int:
    """A round in any order is one wait. Taking turns, each turn is."""
    if view.result:
        return 0
    seats, rules = len(view.creatures), view.rules
    growing = [each for each in view.creatures if each.loose_ends or rules.ends_on == "any_complete"]
    ends = min((len(each.loose_ends) for each in growing), default=0)
    tiles = [max(len(each.loose_ends), rules.least_tiles - len(each.scoring_tiles)) for each in growing]
    rounds = _rounds(seats, rules, view.awards_needed, ends, min(tiles, default=0), view.deck_size)
    rounds = min(rounds, rules.max_turns - view.round + 1)
    return rounds if rules.is_in_any_order else rounds * seats - view.turn % seats


def _rounds(seats: int, rules: Rules, awards: int, ends: int, tiles: int, deck_size: int) -> int:
    """Until so many more Awards are up and a creature has so many more tiles, or else the deck runs out."""
    die = rules.die
    awards_a_round = seats * (die.award + MAD_FOR_AN_AWARD * die.go_mad) / len(die.faces())
    for_awards = 0 if awards <= 0 else awards / awards_a_round if awards_a_round else inf
    rounds = max(for_awards, ROUNDS_A_TILE * tiles) + ROUNDS_TO_FINISH
    if rules.ends_on == "completing":  # Nobody closes up before the Awards are out.
        rounds = max(rounds, for_awards + ends * _rounds_an_end(rules))
    return int(min(rounds, deck_size / seats + 1))


def _rounds_an_end(rules: Rules) -> float:
    deck = deck_of(rules)
    return sqrt(USUAL_CAPS * len(deck) / sum([len(tile.ends) == 1 for tile in deck]))
