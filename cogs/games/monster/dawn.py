"""How the swaps went: a private note after each Night, and the whole story at the end."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.monster.cards import SLOTS, Card, Monster, Slot, card_at
from bot.games.monster.events import Swapped
from bot.games.monster.views import DayView
from bot.games.protocol import Seat
from bot.wording import joined, layout, say, with_commas
from cogs.ui.phrases import listed, mark, marks
from cogs.ui.screens import Cast
from render.monster.nouns import card_name

Cards = dict[tuple[Seat, Slot], Card]


def _cards_on(monsters: Sequence[Monster]) -> Cards:
    return {
        (seat, slot): card
        for seat, monster in enumerate(monsters)
        for slot in SLOTS
        if (card := card_at(monster, slot))
    }


def _left_by(swapped: Swapped) -> Cards:
    """The cards that a swap put on monsters."""
    swap = swapped.swap
    own = {} if isinstance(swap.give, Card) else {(swapped.seat, swap.give): swapped.got}
    return {(swap.victim, swap.slot): swapped.gave} | own


def _surprises(swapped: Swapped, expected: Cards) -> tuple[bool, bool]:
    """Whether rivals had changed the card that was got, and the card that was given."""
    swap = swapped.swap
    meant = (
        swap.give if isinstance(swap.give, Card) else expected.get((swapped.seat, swap.give), swapped.gave)
    )
    return expected.get((swap.victim, swap.slot), swapped.got) != swapped.got, meant != swapped.gave


def note(own: Sequence[Swapped], dusk: Sequence[Monster], woke: Monster, cast: Cast) -> list[str]:
    """One seat's Night. Without `dusk`, which a damaged log may lack, it tells less."""
    seat, expected, lines = own[0].seat, _cards_on(dusk), []
    woke_with = {(seat, slot): card for slot in SLOTS if (card := card_at(woke, slot))}
    told: set[tuple[Seat, Slot]] = set()
    for number, swapped in enumerate(own, 1):
        give, rival = swapped.swap.give, cast.names[swapped.swap.victim]
        gave, got = card_name(swapped.gave), card_name(swapped.got)
        if isinstance(give, Card):
            line = say(
                "You gave {rival} a {gave}, and got a **{got}** for your hand.",
                rival=rival,
                gave=gave,
                got=got,
            )
        elif woke_with[seat, give] == swapped.got or any(later.swap.give == give for later in own[number:]):
            line = say("You gave {rival} a {gave}, and got a **{got}**.", rival=rival, gave=gave, got=got)
        else:
            line = say(
                "You gave {rival} a {gave} for a **{got}**, but a rival then took it!",
                rival=rival,
                gave=gave,
                got=got,
            )
            told.add((seat, give))
        was_beaten, was_switched = _surprises(swapped, expected)
        beaten = [say("Someone got there first!")] if was_beaten else []
        switched = [say("A rival had switched the card you gave.")] if was_switched else []
        lines.append(joined(" ", ["🌙", line, *beaten, *switched]))
        expected |= _left_by(swapped)
    losses = [
        (expected[place], card)
        for place, card in woke_with.items()
        if place not in told and expected.get(place, card) != card
    ]
    return lines + [
        layout(
            "🌅 {}",
            say(
                "A rival took your {lost}, and you woke with a **{left}**.",
                lost=card_name(lost),
                left=card_name(left),
            ),
        )
        for lost, left in losses
    ]


def story(view: DayView, cast: Cast) -> list[str]:
    lines = []
    for night, group in groupby(view.nights, key=lambda swapped: swapped.round):
        swaps = list(group)
        lines.append(layout("🌙 {}", say("**Night {night}**", night=night)))
        dusk = _dusk_before(swaps)
        expected = {swapped.seat: dusk for swapped in swaps}
        for swapped in swaps:
            lines.append(_told(swapped, expected[swapped.seat], cast))
            expected[swapped.seat] = expected[swapped.seat] | _left_by(swapped)
    return lines


def thefts(view: DayView, seat: Seat, cast: Cast) -> list[str]:
    """What a seat took and from whom; then only from whom, by name and by mark."""
    swaps = [swapped for swapped in view.nights if swapped.seat == seat]
    if not swaps:
        return []
    loot = [layout("{} {}", mark(each.swap.victim), card_name(each.got)) for each in swaps]
    victims = list(dict.fromkeys(each.swap.victim for each in swaps))
    return [
        say("Stole: {cards}", cards=with_commas(loot)),
        say("Robbed {victims}", victims=listed([cast.names[victim] for victim in victims])),
        say("Robbed {victims}", victims=marks(victims)),
    ]


def _dusk_before(swaps: Sequence[Swapped]) -> Cards:
    """A place held at dusk whatever the first swap to touch it took away."""
    dusk: Cards = {}
    for swapped in swaps:
        dusk.setdefault((swapped.swap.victim, swapped.swap.slot), swapped.got)
        if not isinstance(swapped.swap.give, Card):
            dusk.setdefault((swapped.seat, swapped.swap.give), swapped.gave)
    return dusk


def _told(swapped: Swapped, expected: Cards, cast: Cast) -> str:
    name, rival = cast.names[swapped.seat], cast.names[swapped.swap.victim]
    gave, got = card_name(swapped.gave), card_name(swapped.got)
    if isinstance(swapped.swap.give, Card):
        line = say(
            "{name} gave {rival} a {gave} from the hand, and got a **{got}**.",
            name=name,
            rival=rival,
            gave=gave,
            got=got,
        )
    else:
        line = say(
            "{name} gave {rival} a {gave}, and got a **{got}**.", name=name, rival=rival, gave=gave, got=got
        )
    wanted = expected[swapped.swap.victim, swapped.swap.slot]
    return (
        line
        if wanted == swapped.got
        else joined(" ", [line, say("The {card} had gone!", card=card_name(wanted))])
    )
