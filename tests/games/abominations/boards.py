"""Abominations games written as text.

`T` is the Torso and `.` an empty cell. `^ > v <` are caps, pointing away from their one end; `- |`,
`┌ ┐ └ ┘`, `├ ┤ ┬ ┴` and `+` show their ends. After the sign may come a color's letter (`k` is pink),
and `*` for a bolt. `as_text` leaves out colors, and writes a severed tile as `x`.
"""

from itertools import chain

from msgspec.structs import replace

from bot.games.abominations.creature import TORSO_CELL, Cell, Creature, Placed
from bot.games.abominations.deck import PILES
from bot.games.abominations.moves import Discard, Pass, Play, Take
from bot.games.abominations.state import WAITING, Phase, State, Turn
from bot.games.abominations.tiles import TORSO, Color, Feature, full_deck, tile_of, turned
from bot.games.chance import Chance
from bot.games.registry import GAMES
from tests.games.play import house_rules

GAME = GAMES["abominations"]
ANN, BEN, CAT = range(3)
NORTH, EAST, SOUTH, WEST = Cell(0, -1), Cell(1, 0), Cell(0, 1), Cell(-1, 0)
ENDS_OF = {"^": "S", ">": "W", "v": "N", "<": "E", "-": "EW", "|": "NS", "+": "NESW"}
ENDS_OF |= {"┌": "ES", "┐": "SW", "└": "NE", "┘": "NW", "├": "NES", "┤": "NSW", "┬": "ESW", "┴": "NEW"}
SIGN_OF = {ends: sign for sign, ends in ENDS_OF.items()}
COLOR_OF = dict(zip("rygbpk", Color, strict=True))
COMPLETE = """
    . ^ .
    < T >
    . v ."""


def tile(text):
    """As in "blue Bat Wing"."""
    color, design = text.split(maxsplit=1)
    return tile_of(design, Color(color))


def tiles(text):
    return tuple(tile(each.strip()) for each in text.split(",") if each)


def creature(text, designs="", spare=None):
    """`designs` name the first tiles, in reading order. The others are any that fit, taken from `spare`."""
    spare = list(full_deck(len(Color))) if spare is None else spare
    names = (name.strip() for name in designs.split(",") if name)
    rows = [line.split() for line in text.strip().splitlines()]
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}
    ((left, top),) = (at for at, mark in marks.items() if mark == "T")
    placed = [
        _placed(Cell(x - left, y - top), mark, next(names, None), spare)
        for (x, y), mark in marks.items()
        if mark != "T"
    ]
    return Creature((Placed(TORSO_CELL, TORSO), *placed))


def _placed(cell, mark, design, spare):
    color = COLOR_OF.get(mark[1:2])
    chosen, turns = next(
        (each, turns)
        for each in spare
        if design in (None, each.design) and color in (None, each.color)
        for turns in range(4)
        if turned(each.ends, turns) == ENDS_OF[mark[0]]
    )
    spare.remove(chosen)
    return Placed(cell, chosen, turns, bolted=mark.endswith("*"))


def as_text(creature):
    xs, ys = zip(*creature.at, strict=True)
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    return "\n".join(" ".join(_mark(creature, Cell(x, y)) for x in columns) for y in rows)


def _mark(creature, cell):
    if cell not in creature.at:
        return "."
    if cell == TORSO_CELL:
        return "T"
    placed = creature.at[cell]
    return (SIGN_OF[placed.ends] if cell in creature.body else "x") + "*" * placed.bolted


def grid(text):
    return "\n".join(" ".join(line.split()) for line in text.strip().splitlines())


def table(*creatures, phase=Phase.DRAW, hand="", piles=(), deck="", awards=0, **rules):
    """Ann's second turn, holding `hand`. Piles and deck run from the top down; unnamed tiles fill in."""
    rules, seats = house_rules(GAME, **rules), len(creatures)
    hand, piles, deck = tiles(hand), [*map(tiles, piles)], tiles(deck)
    named = {*hand, *chain(*piles), *deck}
    spare = [each for each in full_deck(rules.colors) if each not in named]
    creatures = tuple(creature(text, spare=spare) for text in creatures)
    hands = [tuple(spare.pop() for _ in range(rules.hand_limit)) for _ in range(seats - bool(hand))]
    piles += [(spare.pop(),) for _ in range(PILES - len(piles))]
    return State(
        rules=rules,
        chance=Chance(0),
        deck=(*spare, *deck[::-1]),
        piles=tuple(pile[::-1] for pile in piles),
        hidden_awards=tuple(Feature)[awards:],
        awards=tuple(Feature)[:awards],
        creatures=creatures,
        hands=(hand, *hands) if hand else tuple(hands),
        bolts=(0,) * seats,
        turn=seats,
        turns=(Turn(phase, tiles_due=2), *[WAITING] * (seats - 1)),
    )


def to_play(state):
    return GAME.view(state, None).to_play


def now(state):
    """The turn of the seat to play."""
    return state.turns[to_play(state)]


def on_turn(number, state):
    """Ann's step of the turn, handed to whoever has the turn of that number."""
    seats = range(len(state.turns))
    turns = [state.turns[ANN] if seat == number % len(seats) else WAITING for seat in seats]
    return replace(state, turn=number, turns=tuple(turns))


def with_deck_of(size, state):
    return replace(state, deck=state.deck[len(state.deck) - size :])


def only(face):
    """A die that always shows `face`, as a house rule."""
    return dict.fromkeys(("draw", "dig", "award", "steal", "go_mad"), 0) | {face: 1}


def play(state, *moves):
    for move in moves:
        state = GAME.apply(state, to_play(state), move).state
    return state


def moves_of(state):
    return GAME.legal_moves(GAME.view(state, to_play(state)))


def plays_of(state):
    return [move for move in moves_of(state) if isinstance(move, Play)]


def idle_turn(state):
    """Draw from the deck, pass and discard."""
    state = play(state, Take(None), Take(None), Pass())
    while now(state).phase is Phase.DISCARD:
        state = play(state, Discard(state.hands[to_play(state)][0], pile=0))
    return state
