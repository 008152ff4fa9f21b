"""How good each move of the monster game looks: by the score of the player's side, as if counted now."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from bot.games.monster.cards import SLOTS, Card, Kind, Monster, cards_on
from bot.games.monster.day import day_moves
from bot.games.monster.events import AnyEvent, Dusk
from bot.games.monster.moves import Discard, DrawFromDeck, Move, Play, TakeDiscard
from bot.games.monster.night import swapped, swaps_for
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_AMOUNT, BY_MOST, score
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from bot.games.sides import rivals_of, side_of
from bot.players.plan import WORK_A_TURN, Plan

WHOLE = len(SLOTS)
NEARLY_WHOLE = 2
WIN, LOSS = 1000, 500  # Beyond any score, whatever the house rules.
WITHIN_REACH = 20  # A whole monster that the Night's later swaps could finish.
UNSEEN_CARD = 0.5  # What a card from the deck is likely to add to the best play in hand.
KEEPSAKE = 0.01  # Between equal moves, collect the kinds that the monster already has.
IDLE = 0.05  # Between equal moves, shun the one that trades a card for its twin.


def rate(view: View, heard: Sequence[AnyEvent]) -> list[tuple[float, Move]]:
    assert view.seat is not None
    if isinstance(view, NightView):
        dusk = view.dusk or next(event.monsters for event in reversed(heard) if isinstance(event, Dusk))
        return _rate_swaps(view, view.seat, dusk)
    if view.has_drawn:
        return _rate_plays(view, view.seat)
    if view.top_discard is None:
        return [(0, DrawFromDeck())]
    return [
        (_best_play(view, view.seat, view.hand) + UNSEEN_CARD, DrawFromDeck()),
        (_best_play(view, view.seat, (*view.hand, view.top_discard)), TakeDiscard(view.top_discard)),
    ]


def plan(view: View) -> Plan:
    if isinstance(view, DayView):
        return Plan(work=WORK_A_TURN // 2)
    rivals = [seat for seat in range(len(view.totals)) if seat != view.seat]
    swaps = view.rules.night_swaps
    sealed = tuple(seat for seat in rivals if seat not in view.awaited) * swaps
    return Plan(work=WORK_A_TURN // swaps, width=24, sealed=sealed)


def _best_play(view: DayView, seat: Seat, hand: tuple[Card, ...]) -> float:
    # A second copy of a card stands in for the one not yet drawn, and adds no move.
    return max([rating for rating, _ in _rate_plays(replace(view, hand=(*hand, hand[0])), seat)])


def _rate_plays(view: DayView, seat: Seat) -> list[tuple[float, Move]]:
    monster, steps = view.monsters[seat], _steps(view.monsters, seat, view.rules)
    rated: dict[tuple[Card, Kind | bool | None], tuple[float, Move]] = {}
    for move in day_moves(view):
        if isinstance(move, Play):
            new, old = move.card.kind, monster[move.slot]
            gain = 0 if new is old else steps[new][0] + (steps[old][1] if old else 0)
            rated.setdefault((move.card, old), (gain - IDLE * (new is old), move))
        elif isinstance(move, Discard):
            rated[move.card, False] = (-KEEPSAKE * monster.count(move.card.kind), move)
    return list(rated.values())


def _rate_swaps(view: NightView, seat: Seat, dusk: tuple[Monster, ...]) -> list[tuple[float, Move]]:
    """The next swap, or for a seat that has sealed them all, a better one in place of any."""
    sealed = view.sealed
    numbers = [len(sealed)] if len(sealed) < view.rules.night_swaps else range(len(sealed))
    swaps_left = max(0, view.rules.night_swaps - len(sealed) - 1)
    rated: list[tuple[float, Move]] = []
    for number in numbers:
        before, later = swapped(dusk, seat, sealed[:number]), sealed[number + 1 :]
        ratings: dict[object, float] = {}
        for swap in swaps_for(view, number):
            gave = swap.give.kind if isinstance(swap.give, Card) else before[seat][swap.give]
            got = before[swap.victim][swap.slot]
            effect = swap if later else (gave, got, swap.victim, isinstance(swap.give, Card))
            if effect not in ratings:
                dawn = swapped(before, seat, (swap, *later))
                ratings[effect] = _rate_dawn(dawn, seat, view.rules) - IDLE * (gave is got)
                if swaps_left and view.rules.whole_monster != "points":
                    ratings[effect] += WITHIN_REACH * _can_finish(dawn, seat, swaps_left)
            rated.append((ratings[effect], swap))
    return rated


def _can_finish(monsters: tuple[Monster, ...], seat: Seat, swaps: int) -> bool:
    """Whether that many swaps could make the seat's monster whole, from parts that its rivals have."""
    own = cards_on(monsters[seat])
    kind = max(Kind, key=monsters[seat].count)
    needed = Counter(Card(kind, card.part) for card in own if card.kind is not kind)
    if len(own) < WHOLE or needed.total() > swaps:
        return False
    return needed <= Counter(chain(*map(cards_on, monsters[:seat] + monsters[seat + 1 :])))


def _rate_dawn(monsters: tuple[Monster, ...], seat: Seat, rules: Rules) -> float:
    if rules.teams:  # What one side loses, the other gains.
        side = side_of(seat, len(monsters), teams=True)
        return sum(
            [_worth(monsters, each, rules) * (1 if each in side else -1) for each in range(len(monsters))]
        )
    worth, rivals = _worth(monsters, seat, rules), monsters[:seat] + monsters[seat + 1 :]
    if rules.whole_monster == "points":
        return worth
    return worth - LOSS * sum([rival.count(rival[0]) == WHOLE for rival in rivals])


def _worth(monsters: tuple[Monster, ...], seat: Seat, rules: Rules) -> float:
    own, others = monsters[seat], monsters[:seat] + monsters[seat + 1 :]
    return sum([_worths(kind, others, rules)[own.count(kind)] for kind in set(own) if kind])


@lru_cache(maxsize=64)
def _steps(monsters: tuple[Monster, ...], seat: Seat, rules: Rules) -> dict[Kind, tuple[float, float]]:
    """For each kind, the change that one more part would make, and one fewer."""
    rivals = tuple([monsters[each] for each in rivals_of(seat, len(monsters), rules.teams)])
    mates = tuple([monsters[each] for each in side_of(seat, len(monsters), rules.teams) if each != seat])
    steps = {}
    for kind in BY_AMOUNT + BY_MOST:
        worths, count = _worths(kind, rivals, rules, mates), monsters[seat].count(kind)
        steps[kind] = (worths[min(count + 1, WHOLE)] - worths[count], worths[count - 1] - worths[count])
    return steps


def _worths(
    kind: Kind, rivals: tuple[Monster, ...], rules: Rules, mates: tuple[Monster, ...] = ()
) -> tuple[float, ...]:
    if kind not in BY_MOST:
        return _worths_against(kind, (), (), rules)
    counts = tuple(sorted([rival.count(kind) for rival in rivals]))
    return _worths_against(kind, counts, tuple([mate.count(kind) for mate in mates]), rules)


@lru_cache(maxsize=4096)
def _worths_against(
    kind: Kind, counts: tuple[int, ...], mates: tuple[int, ...], rules: Rules
) -> tuple[float, ...]:
    """What 0 to 5 parts of a kind are worth to a side. `counts` are the rivals', `mates` the teammates'."""
    monsters: list[Monster] = [(kind,) * count + (None,) * (WHOLE - count) for count in range(WHOLE + 1)]
    others, side = [monsters[count] for count in mates + counts], 1 + len(mates)
    worths = [sum([each.points for each in score([own, *others], rules)[:side]]) for own in monsters]
    worths[WHOLE - 1] += NEARLY_WHOLE
    worths[WHOLE] += 0 if rules.whole_monster == "points" else WIN
    return tuple(worths)
