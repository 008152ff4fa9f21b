"""What a post's events come to, for its picture and its alt text alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.monster.cards import BARE_MONSTER, Card, Slot, card_at
from bot.games.monster.events import AnyEvent, Dawn, Discarded, Played, Scored
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView
from render.monster.scene.scenery import Hour


@dataclass(frozen=True)
class News:
    hour: Hour
    moves: tuple[Played | Discarded, ...]
    changed: tuple[tuple[Slot, ...], ...]
    scored: Scored | None = None
    lost: tuple[tuple[Card, ...], ...] = ()  # At dawn, what lay in each seat's changed slots at dusk.


def lost_at(dawn: Dawn) -> tuple[tuple[Card, ...], ...]:
    """A dawn that was logged without the monsters of dusk tells of no loss."""
    dusk = dawn.dusk or (BARE_MONSTER,) * len(dawn.changed)
    return tuple(
        tuple(card for slot in slots if (card := card_at(monster, slot)))
        for monster, slots in zip(dusk, dawn.changed, strict=True)
    )


def news_of(view: DayView, events: Sequence[AnyEvent]) -> News:
    """A Day move after a dawn makes the dawn old news."""
    moves = tuple(event for event in events if isinstance(event, (Played, Discarded)))
    scored = next((event for event in reversed(events) if isinstance(event, Scored)), None)
    dawn = next((event for event in reversed(events) if isinstance(event, Dawn)), None)
    if dawn and scored and not any(move in events[events.index(dawn) :] for move in moves):
        return News(Hour.DAWN, (), dawn.changed, scored, lost_at(dawn))
    played = dict.fromkeys((move.seat, move.slot) for move in moves if isinstance(move, Played))
    changed = tuple(
        tuple(slot for whose, slot in played if whose == seat) for seat in range(len(view.monsters))
    )
    return News(Hour.DUSK if view.phase is Phase.DUSK else Hour.DAY, moves, changed)
