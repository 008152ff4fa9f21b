"""What happened while one seat was away. The panel may have room for only the first line."""

from collections.abc import Sequence
from itertools import takewhile

from more_itertools import last
from msgspec.structs import replace

from bot.games.monster.cards import Card
from bot.games.monster.events import AnyEvent, Dawn, Dusk, Played, Scored, Swapped, TookDiscard
from bot.games.monster.views import DayView, View
from bot.games.protocol import Seat
from bot.wording import joined, layout, say
from cogs.games.monster.dawn import note
from cogs.games.monster.news import Deed, turn_lines
from cogs.games.monster.words import in_lines
from cogs.ui.phrases import RECAP_LINES, mark
from cogs.ui.screens import Cast, Sight
from render.monster.focus import Focus
from render.monster.nouns import card_name

PLAYS_IN_BRIEF = 3


def _today(events: Sequence[AnyEvent]) -> Sequence[AnyEvent]:
    return events[last((index + 1 for index, event in enumerate(events) if isinstance(event, Dawn)), 0) :]


def with_news(focus: Focus, sight: Sight[View, AnyEvent], view: DayView) -> Focus:
    """Marks what is new since the seat last played: rivals' parts today, and cards swapped into its hand.

    Whoever cannot read of the Night sees its dawn, until they take their next card.
    """
    heard, seat = sight.heard, view.seat
    since = [*takewhile(lambda event: not (isinstance(event, Deed) and event.seat == seat), reversed(heard))]
    since.reverse()
    changed = [(event.seat, event.slot) for event in _today(since) if isinstance(event, Played)]
    fresh = [event.got for event in since if isinstance(event, Swapped) and isinstance(event.swap.give, Card)]
    if sight.is_pictures_only and not view.has_drawn:
        focus = replace(focus, dawn=last((event for event in since if isinstance(event, Dawn)), None))
    return replace(focus, changed=tuple(changed), fresh=tuple(fresh))


def recap(
    view: DayView, seat: Seat, heard: Sequence[AnyEvent], since: Sequence[AnyEvent], cast: Cast
) -> list[str]:
    night = last_night(seat, heard, cast)
    seen = [event for event in _today(since) if isinstance(event, TookDiscard | Deed) and event.seat != seat]
    rivals = _rivals(view, seen, cast)
    if not any(isinstance(event, Deed) and event.seat == seat for event in _today(heard)):
        return [*night, *rivals][:RECAP_LINES]
    # Once the seat has played again, last Night is old news, kept for while it waits.
    return [*rivals, *([] if seat in view.awaited else night)][:RECAP_LINES]


def _rivals(view: DayView, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
    lines = turn_lines(view, events, cast)
    plays = [event for event in events if isinstance(event, Played)][-PLAYS_IN_BRIEF:]
    if len(lines) < 2 or not plays:
        return lines
    brief = joined(" · ", [layout("{} {}", mark(play.seat), card_name(play.card)) for play in plays])
    return [say("Played: {plays}", plays=brief), *lines]


def last_night(seat: Seat, heard: Sequence[AnyEvent], cast: Cast) -> list[str]:
    dawn = last((event for event in heard if isinstance(event, Dawn)), None)
    if dawn is None:
        return []
    own = [
        event
        for event in heard
        if isinstance(event, Swapped) and (event.seat, event.round) == (seat, dawn.round)
    ]
    scored = next((event for event in heard if isinstance(event, Scored) and event.round == dawn.round), None)
    if not own or scored is None:
        return []
    # A dawn stored by release 1 has no dusk of its own, and a damaged log may have lost a Dusk.
    nights = takewhile(lambda event: not (isinstance(event, Dawn) and event is not dawn), reversed(heard))
    dusk = dawn.dusk or next((event.monsters for event in nights if isinstance(event, Dusk)), ())
    return in_lines(note(own, dusk, scored.scores[seat].monster, cast))
