"""Made-up tables that between them show every part in every pose, for drawing their sprites ahead."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from bot.games.monster.cards import SLOTS, Card, Kind, Part, Slot
from bot.games.monster.events import AnyEvent, Dawn, Played, Scored
from bot.games.monster.game import NotMyMonster
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import score
from bot.games.monster.views import DayView
from render.monster.artist import MonsterArtist
from render.monster.focus import Focus
from render.monster.panel.picture import draw_panel
from render.protocol import Moment, Picture
from render.samples import SITTERS, posts


def drawings(seats: int) -> Iterator[Callable[[], Picture]]:
    """A sample game meets only some of the parts, and a turn that meets a new one waits for it."""
    artist, rules, sitters = MonsterArtist(), Rules(), SITTERS[:seats]
    opening: DayView = posts(NotMyMonster(), seats, rules, seed=0)[0].view
    for kind, other in zip(Kind, (*list(Kind)[1:], Kind.FRANKENSTEIN), strict=True):
        # One odd leg, since a whole monster has only the one mood.
        monsters = ((kind, kind, kind, kind, other),) * seats
        hand = tuple(Card(kind, part) for part in Part)
        view = replace(opening, monsters=monsters, top_discard=None, hand=hand, seat=0)
        played: list[AnyEvent] = [
            Played(seat, hand[0], slot, None) for seat in range(seats) for slot in SLOTS
        ]
        dawn: list[AnyEvent] = [
            Dawn(1, (SLOTS,) * seats, monsters),
            Scored(1, score(monsters, rules), view.totals),
        ]
        for events in ([], played, dawn):
            yield partial(artist.post, Moment(view, events), sitters)
        yield partial(draw_panel, view, sitters, Focus())
        yield partial(
            draw_panel, replace(view, hand=(*hand, hand[0])), sitters, Focus(changed=((0, Slot.HEAD),))
        )
