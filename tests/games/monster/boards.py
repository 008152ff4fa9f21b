"""Monster games written as text.

A monster is its head, arms and legs, each by the first letter of its kind: "R RM D." has a Robot head,
a Robot and a Mummy arm, a Dryad leg and an empty slot. Cards are words: "robot head, mummy leg".
"""

from collections import Counter
from itertools import chain

from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.monster.cards import Card, Kind, Part, cards_on
from bot.games.monster.rules import cards_of
from bot.games.monster.state import Phase, State
from bot.games.registry import GAMES
from tests.games.play import house_rules

GAME = GAMES["monster"]
ANN, BEN, CAT, DAN = range(4)
KIND_OF = {".": None} | {kind[0].upper(): kind for kind in Kind}


def monster(text):
    return tuple(KIND_OF[letter] for letter in text.replace(" ", ""))


def as_text(kinds):
    return "{} {}{} {}{}".format(*(kind[0].upper() if kind else "." for kind in kinds))


def card(text):
    kind, part = text.split()
    return Card(Kind(kind), Part(part))


def cards(text):
    return tuple(card(each) for each in text.split(",") if each)


def day(*monsters, hands=(), deck="", discards="", deck_rule=None, **rules):
    """The first turn of a Day. `deck` and `discards` run from the top down; other cards fill in unnamed."""
    rules, monsters = house_rules(GAME, deck=deck_rule or {}, **rules), tuple(map(monster, monsters))
    hands, deck, discards = [*map(cards, hands)], cards(deck), cards(discards)
    named = Counter(chain(*hands, deck, discards, *map(cards_on, monsters)))
    assert named <= Counter(cards_of(rules.deck)), "the deck has fewer of some card"
    spare = list((Counter(cards_of(rules.deck)) - named).elements())
    while len(hands) < len(monsters):
        hands.append(tuple(spare.pop() for _ in range(rules.cards_in_hand)))
    return State(
        rules=rules,
        chance=Chance(0),
        deck=(*spare, *deck[::-1]),
        discards=discards[::-1],
        monsters=monsters,
        hands=tuple(hands),
        totals=(0,) * len(monsters),
        waiting=tuple(range(len(monsters))),
        swaps=(None,) * len(monsters),
    )


def night(*monsters, **details):
    """The first Night, before anyone has chosen."""
    state = day(*monsters, **details)
    return replace(state, phase=Phase.NIGHT, lap=state.rules.day_turns, dusk=state.monsters)


def play(state, seat, *moves):
    for move in moves:
        state = GAME.apply(state, seat, move).state
    return state


def moves_of(state, seat):
    return GAME.legal_moves(GAME.view(state, seat))


def take_turn(state, seat):
    """Draw from the deck, and make the first play on offer."""
    state = play(state, seat, moves_of(state, seat)[0])
    return play(state, seat, moves_of(state, seat)[0])
