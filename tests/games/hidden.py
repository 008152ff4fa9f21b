"""Another world that one seat cannot tell from the true one.

It is written from the rules' "Who sees what", and shares no code with the views or with `imagine`.
"""

from itertools import chain, islice
from random import Random

from msgspec.structs import replace

from bot.games.abominations.rules import objectives_of
from bot.games.abominations.state import Digging
from bot.games.chance import Chance
from bot.games.monster.cards import PART_AT, cards_on
from bot.games.monster.state import Phase, sealed_by, with_sealed


def reshuffled(game, state, seat, seed):
    """`state` with all that `seat` cannot see dealt afresh, future luck included. None is an onlooker."""
    random = Random(seed)
    state = replace(state, chance=Chance(random.getrandbits(64)))
    return {"monster": _monster, "abominations": _abominations}[game.key](game, state, seat, random)


def _monster(game, state, seat, random):
    face_down = state.monsters if state.phase is Phase.NIGHT else ()
    pool = [*state.deck, *state.discards[:-1], *_in_other_hands(state, seat)]
    pool += chain(*map(cards_on, face_down))
    random.shuffle(pool)
    monsters = tuple(_same_parts(monster, pool) for monster in face_down)
    random.shuffle(pool)
    cards = iter(pool)
    state = replace(
        state,
        monsters=monsters or state.monsters,
        deck=_as_many(state.deck, cards),
        discards=_as_many(state.discards[:-1], cards) + state.discards[-1:],
        hands=_other_hands(state, seat, cards),
        nights=tuple(told for told in state.nights if state.result or told.seat == seat),
    )
    for owner in range(len(state.hands)):
        if owner != seat and (count := len(sealed_by(state, owner))):
            state = _other_swaps(game, state, owner, count, random)
    is_in_the_dark = state.dusk and state.rules.lights_out and seat not in state.last_look
    return replace(state, dusk=state.monsters) if is_in_the_dark else state


def _other_swaps(game, state, owner, count, random):
    view, swaps = replace(game.view(state, owner), swap=None, later_swaps=()), []
    for number in range(count):
        swaps.append(random.choice([each for each in game.legal_moves(view) if each.number == number]))
        view = replace(view, swap=swaps[0], later_swaps=tuple(swaps[1:]))
    return with_sealed(state, owner, swaps)


def _same_parts(monster, pool):
    def take(part):
        return pool.pop(next(index for index, card in enumerate(pool) if card.part is part)).kind

    return tuple(kind and take(part) for kind, part in zip(monster, PART_AT, strict=True))


def _abominations(game, state, seat, random):
    digs = {owner: turn.digging for owner, turn in enumerate(state.turns) if turn.digging and owner != seat}
    pool = [*state.deck, *_in_other_hands(state, seat), *chain(*(pile[:-1] for pile in state.piles))]
    pool += chain(*(dig.rest + dig.put_back for dig in digs.values()))
    random.shuffle(pool)
    tiles = iter(pool)
    digs = {owner: Digging(dig.pile, _as_many(dig.rest + dig.put_back, tiles)) for owner, dig in digs.items()}
    return replace(
        state,
        deck=_as_many(state.deck, tiles),
        piles=tuple(_as_many(pile[:-1], tiles) + pile[-1:] for pile in state.piles),
        hands=_other_hands(state, seat, tiles),
        turns=tuple(
            replace(turn, digging=digs.get(owner, turn.digging)) for owner, turn in enumerate(state.turns)
        ),
        hidden_awards=tuple(random.sample(state.hidden_awards, len(state.hidden_awards))),
        objectives=_other_objectives(state, seat, random),
    )


def _other_objectives(state, seat, random):
    if state.result or not state.objectives:
        return state.objectives
    pool = [each for each in objectives_of(state.rules) if seat is None or each != state.objectives[seat]]
    others = iter(random.sample(pool, len(pool)))
    return tuple(own if owner == seat else next(others) for owner, own in enumerate(state.objectives))


def _in_other_hands(state, seat):
    return chain(*(hand for owner, hand in enumerate(state.hands) if owner != seat))


def _other_hands(state, seat, pieces):
    return tuple(hand if owner == seat else _as_many(hand, pieces) for owner, hand in enumerate(state.hands))


def _as_many(old, pieces):
    return tuple(islice(pieces, len(old)))
