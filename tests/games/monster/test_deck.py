"""A server's own deck."""

from collections import Counter
from itertools import chain

import msgspec
import pytest

from bot.games.monster.cards import Kind, Part, cards_on
from bot.games.monster.rules import cards_of
from tests.games.monster.boards import ANN, GAME
from tests.games.play import house_rules, random_moves

KINDS = [kind.value for kind in Kind]


def deck_of(**counts):
    return dict.fromkeys(KINDS, (0, 0, 0)) | counts


def cards_in(state):
    return Counter(chain(state.deck, state.discards, *state.hands, *map(cards_on, state.monsters)))


def test_a_table_deals_from_its_own_deck_and_computer_players_imagine_from_it():
    start = GAME.setup(3, house_rules(GAME, deck=deck_of(mummy=[12, 12, 12], robot=[1, 8, 10])), seed=0)

    dealt = cards_in(start.state)

    assert {(card.kind, card.part): count for card, count in dealt.items()} == {
        **{(Kind.MUMMY, part): 12 for part in Part},
        (Kind.ROBOT, Part.HEAD): 1,
        (Kind.ROBOT, Part.ARM): 8,
        (Kind.ROBOT, Part.LEG): 10,
    }
    assert cards_in(GAME.imagine(GAME.view(start.state, ANN), start.events, seed=1)) == dealt


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"deck": dict.fromkeys(KINDS, (1, 12, 12))}, "at least 6 heads.*This deck has 5"),
        ({"deck": dict.fromkeys(KINDS, (12, 1, 1))}, "at least 12 arms and legs.*This deck has 10"),
        ({"deck": dict.fromkeys(KINDS, (2, 4, 4))}, "at least 55 cards.*This deck has 50"),
        ({"deck": {"robot": [0, 0, 0]}, "hand_size": 5}, "at least 67 cards.*hands of 5.*This deck has 60"),
    ],
)
def test_a_deck_that_could_not_finish_a_game_is_refused_with_the_reason(rules, reason):
    with pytest.raises(msgspec.ValidationError, match=reason):
        house_rules(GAME, **rules)


@pytest.mark.parametrize(
    "rules",
    [
        {"deck": deck_of(mummy=[6, 12, 12], robot=[0, 12, 12], dryad=[0, 1, 0])},
        {"deck": dict.fromkeys(KINDS, (12, 0, 0)) | {"mummy": (12, 12, 0)}},
        {"deck": dict.fromkeys(KINDS, (12, 0, 0)), "start": "head", "hand_size": 2},
    ],
    ids=["the fewest heads and cards", "the fewest limbs", "only heads"],
)
def test_the_leanest_decks_that_are_accepted_finish_with_six_players(rules):
    rules = house_rules(GAME, day_order="sitting", day_turns=5, **rules)

    for seed in range(5):
        *_, (*_, last) = random_moves(GAME, GAME.setup(6, rules, seed).state, seed)
        assert cards_in(last.state) == Counter(cards_of(rules.deck))
        assert GAME.result(last.state).winners
