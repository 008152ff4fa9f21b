"""How good each move looks, at every step of a turn."""

from collections.abc import Callable, Hashable, Sequence

from bot.games.abominations.ending import ends_the_game
from bot.games.abominations.events import AnyEvent
from bot.games.abominations.foresight import would_end
from bot.games.abominations.legal import discard_piles, mad_choices, thefts
from bot.games.abominations.moves import Bolt, Dig, Discard, GoMad, Move, Pass, PutBack, Roll, Take, Unearth
from bot.games.abominations.rules import Face
from bot.games.abominations.state import Phase
from bot.games.abominations.tiles import Feature, Tile
from bot.games.abominations.views import View
from bot.players.abominations.aims import aims_of
from bot.players.abominations.judge import LOOSE_END, WIN, Judge, judge_of, missing_tiles

Rated = list[tuple[float, Move]]

LATER = 0.2  # How much a tile's promise for later turns counts beside points now.
USUAL_PROMISE = 1.0  # Of a tile not yet seen.
UNSEEN_TILE = 0.4  # What such a tile is likely to add to the best play in hand.
HASTE = 2.0  # What bringing the end nearer is worth.
DIG_DEPTH = 6  # Beyond this many tiles, a deeper pile is hardly better.


def rate(view: View, heard: Sequence[AnyEvent]) -> Rated:
    return STEPS[view.phase](view)


def gist(move: Move) -> Hashable:
    """Which tile is discarded matters, but not onto which pile, nor how a dug pile is put back."""
    if isinstance(move, Discard):
        return Discard, move.tile
    if isinstance(move, Bolt):
        return frozenset(move.cells)
    return PutBack if isinstance(move, PutBack) else move


def _judge(view: View) -> Judge:
    return judge_of(
        view.creatures,
        view.awards,
        view.rules,
        view.to_play,
        view.is_last_turn,
        view.bolts,
        view.head_starts,
        aims_of(view),
    )


def _promise(view: View, tile: Tile) -> float:
    """Roughly what a tile may be worth on a later turn: for its ends, its color and its features."""
    creature = view.creatures[view.to_play]
    if view.rules.least_tiles and missing_tiles(creature, view.rules.least_tiles):
        promise = LOOSE_END * (len(tile.ends) - 1)
    else:
        promise = LOOSE_END * (3 - len(tile.ends)) + (len(tile.ends) == 1 and len(creature.loose_ends) <= 2)
        if len(tile.ends) == 1 and view.rules.ends_on == "completing":
            promise += _judge(view).haste
    if tile.color and tile.color in creature.colors:
        promise += creature.colors[tile.color] == max(creature.colors.values())
    if view.objectives:
        promise += aims_of(view).step(view.to_play, creature.features, tile)
    return promise + sum([min(count, 3) / 2 for feature, count in tile.features if feature in view.awards])


def _taking(view: View, judge: Judge) -> Callable[[Tile | None], float]:
    """What a tile, or with None an unseen one, would add to the hand."""
    in_hand = judge.best_play(view.hand)

    def worth(tile: Tile | None) -> float:
        if tile is None:
            return UNSEEN_TILE + LATER * USUAL_PROMISE
        return max(0, judge.best_play([tile]) - in_hand) + LATER * _promise(view, tile)

    return worth


def _draw(view: View) -> Rated:
    judge = _judge(view)
    worth = _taking(view, judge)
    # The deck's last tile, taken or used to refill a pile, ends the game when another tile is due.
    last = judge.ending_now if view.deck_size == 1 and would_end(view, Take(None)) else 0
    tops = [(index, pile) for index, pile in enumerate(view.piles) if pile.top]
    return [
        (worth(None) + last, Take(None)),
        *[(worth(pile.top) + last * (pile.size == 1), Take(index)) for index, pile in tops],
    ]


def _dig(view: View) -> Rated:
    worth = _taking(view, _judge(view))
    return [
        (worth(pile.top) + UNSEEN_TILE / 2 * min(pile.size, DIG_DEPTH), Dig(index))
        for index, pile in enumerate(view.piles)
        if pile.top
    ]


def _unearth(view: View) -> Rated:
    assert view.digging is not None
    worth = _taking(view, _judge(view))
    return [(worth(tile), Unearth(tile)) for tile in view.digging.rest]


def _put_back(view: View) -> Rated:
    return [(0, PutBack(None))]


def _steal(view: View) -> Rated:
    judge, rated = _judge(view), Rated()
    for theft in thefts(view.creatures, view.to_play, view.rules, view.bolts):
        tile = view.creatures[theft.victim].at[theft.cell].tile
        rated.append((judge.losing(theft.victim, theft.cell) + LATER * _promise(view, tile), theft))
    return rated


def _go_mad(view: View) -> Rated:
    judge, faces = _judge(view), mad_choices(view.creatures, view.to_play, view.rules, view.bolts)
    if view.deck_size:
        draw = max([rating for rating, _ in _draw(view)]) + UNSEEN_TILE + judge.passing
        dig = max([rating for rating, _ in _dig(view)], default=-WIN) + judge.passing
    else:
        draw = dig = judge.ending_now
    ratings = {Face.DRAW: draw, Face.DIG: dig, Face.AWARD: draw + _hastening(view, judge)}
    if Face.STEAL in faces:
        ratings[Face.STEAL] = max([rating for rating, _ in _steal(view)])
    return [(rating, GoMad(face)) for face, rating in ratings.items()]


def _hastening(view: View, judge: Judge) -> float:
    """One more Award brings the end nearer, which suits only whoever is closest to complete."""
    if view.awards_needed == 1 and ends_the_game(view.creatures, tuple(Feature), view.rules):
        return judge.ending_now
    rivals = [len(creature.loose_ends) for creature in view.creatures]
    is_closest = rivals.pop(view.to_play) < min(rivals)
    return HASTE if view.awards_needed and is_closest else -LATER


def _roll(view: View) -> Rated:
    return [(0, Roll())]


def _bolt(view: View) -> Rated:
    judge, seat = _judge(view), view.to_play
    dearest_first = sorted(view.creatures[seat].unbolted, key=lambda cell: judge.losing(seat, cell))
    return [(0, Bolt(tuple(dearest_first[: view.bolts[seat]])))]


def _play(view: View) -> Rated:
    judge = _judge(view)
    rated: Rated = [*judge.plays(view.hand)]
    if not (rated and view.rules.must_play):
        rated.append((judge.passing - 0.01, Pass()))  # Other things equal, playing is more fun.
    return rated


def _discard(view: View) -> Rated:
    """The least promising tile goes, and hides the tile with most features from the rivals."""
    tops = [sum([count for _, count in pile.top.features]) if pile.top else 0 for pile in view.piles]
    pile = max(discard_piles(view), key=tops.__getitem__)
    return [(-_promise(view, tile), Discard(tile, pile)) for tile in view.hand]


STEPS: dict[Phase, Callable[[View], Rated]] = {
    Phase.ROLL: _roll,
    Phase.BOLT: _bolt,
    Phase.GO_MAD: _go_mad,
    Phase.DRAW: _draw,
    Phase.DIG: _dig,
    Phase.UNEARTH: _unearth,
    Phase.PUT_BACK: _put_back,
    Phase.STEAL: _steal,
    Phase.PLAY: _play,
    Phase.DISCARD: _discard,
}
