"""What happened: for the channel, and for one seat coming back."""

from collections.abc import Sequence

from bot.games.abominations.events import (
    AnyEvent,
    AwardTurned,
    Bolted,
    Dealt,
    Discarded,
    Ended,
    Passed,
    Played,
    Stole,
)
from bot.games.abominations.views import View
from bot.games.protocol import MOST_SEATS, Seat
from bot.wording import joined, layout, say, say_count
from cogs.ui.phrases import listed, marks
from cogs.ui.screens import Cast
from render.abominations.words import prize_name, tile_name

OPENING = layout("🧪 {}", say("**To the lab!** Grow your Torso into a creature, a tile each turn."))
_SECRETS = layout("🎯 {}", say("Your secret objective is on your panel."))
_NAMED_AWARDS = 4
RECAP_LINES = 2 * MOST_SEATS  # Enough for a round in which every rival steals and plays.


def tell(view: View, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
    lines = [line for event in events if (line := _told(view, event, cast))]
    if lines or any(isinstance(event, Ended) for event in events):
        return lines
    if view.result:
        return [layout("🏁 {}", say("The creatures are scored as they stand."))]
    return [
        say("{name} discarded the **{tile}**.", name=cast.names[event.seat], tile=tile_name(event.tile))
        for event in events
        if isinstance(event, Discarded)
    ]


def _told(view: View, event: AnyEvent, cast: Cast) -> str:
    """Getting tiles and discarding are no news: a post's picture has neither hands nor the Buffet."""
    names = cast.names
    match event:
        case Dealt():
            return joined(" ", [OPENING, _SECRETS]) if view.rules.objectives else OPENING
        case Bolted(seat=seat, cells=cells):
            return say_count(
                "{name} bolted {count} tile.", "{name} bolted {count} tiles.", len(cells), name=names[seat]
            )
        case AwardTurned():
            return _award(view, event, cast)
        case Stole() | Played() | Passed():
            return _deed(event, cast)
    return ""


def _deed(event: Stole | Played | Passed, cast: Cast) -> str:
    name = cast.names[event.seat]
    if isinstance(event, Passed):
        return say("{name} passed.", name=name)
    if isinstance(event, Played):
        return _played(event, cast)
    owner, tile = cast.names[event.victim], tile_name(event.placed.tile)
    if not event.severed:
        return say("{name} stole {owner}'s **{tile}**.", name=name, owner=owner, tile=tile)
    return say(
        "{name} stole {owner}'s **{tile}**, cutting off {count} more.",
        name=name,
        owner=owner,
        tile=tile,
        count=event.severed,
    )


def _award(view: View, event: AwardTurned, cast: Cast) -> str:
    """It names the points that it moves, which would otherwise seem to come from the play before it."""
    news = layout(
        "🏆 {}",
        say(
            "{name} turned up a new Award: **{prize}**.",
            name=cast.names[event.seat],
            prize=prize_name(event.award),
        ),
    )
    for standing in view.standings():
        if standing.prize is event.award and standing.leaders and standing.points:
            return (
                news
                + " "
                + say("It gives {names} +{points}.", names=marks(standing.leaders), points=standing.points)
            )
    return news


def _played(play: Played, cast: Cast) -> str:
    name, owner, tile = cast.names[play.seat], cast.names[play.on], tile_name(play.placed.tile)
    if play.completed and play.on == play.seat:
        return say("{name} **completed** their creature with the **{tile}**.", name=name, tile=tile)
    if play.completed:
        return say(
            "{name} **completed** {owner}'s creature with the **{tile}**.", name=name, owner=owner, tile=tile
        )
    line = (
        say("{name} played the **{tile}**.", name=name, tile=tile)
        if play.on == play.seat
        else say("{name} put the **{tile}** on {owner}.", name=name, tile=tile, owner=owner)
    )
    if play.rejoined:
        line += " " + say_count(
            "That joins {count} tile back on.", "That joins {count} tiles back on.", play.rejoined
        )
    return line


def recap(seat: Seat, since: Sequence[AnyEvent], cast: Cast) -> list[str]:
    """Thefts from the seat, tiles put on it, then the others' big moves, new Awards, and ordinary plays.

    The panel has room for the first line alone. With one rival, that is their move, whatever it was.
    A stand-in's moves are left out, because the panel tells of those by itself.
    """
    robbed: list[str] = []
    own: list[str] = []
    big: list[str] = []
    ordinary: list[str] = []
    for event in reversed(since):
        if isinstance(event, Bolted) and event.seat == seat:
            count = len(event.cells)
            ordinary.append(
                say_count("I bolted {count} tile for you.", "I bolted {count} tiles for you.", count)
            )
        elif isinstance(event, Stole | Played | Passed) and event.seat != seat:
            if line := _done_to(seat, event, cast):
                (robbed if isinstance(event, Stole) else own).append(line)
            else:
                is_big = isinstance(event, Stole) or (isinstance(event, Played) and event.completed)
                (big if is_big else ordinary).append(_deed(event, cast))
    turned = [each.award for each in since if isinstance(each, AwardTurned) and each.seat != seat]
    prizes = listed([layout("**{}**", prize_name(award)) for award in turned[-_NAMED_AWARDS:]])
    news = say_count("New Award: {prizes}.", "New Awards: {prizes}.", len(turned), prizes=prizes)
    awards = [layout("🏆 {}", news)] if turned else []
    rest = [*ordinary, *awards] if len(cast.names) == 2 else [*awards, *ordinary]
    return [*robbed, *own, *big, *rest][:RECAP_LINES]


def alerts(seat: Seat, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
    return [
        _done_to(seat, event, cast)
        for event in events
        if isinstance(event, Stole | Played) and event.befalls(seat)
    ]


def _done_to(seat: Seat, event: Stole | Played | Passed, cast: Cast) -> str:
    name = cast.names[event.seat]
    match event:
        case Stole(victim=victim, placed=placed) if victim == seat:
            return say("{name} stole your **{tile}**.", name=name, tile=tile_name(placed.tile))
        case Played(on=on, completed=True) if on == seat:
            return say("{name} **completed** your creature.", name=name)
        case Played(on=on, placed=placed) if on == seat:
            return say("{name} put the **{tile}** on you.", name=name, tile=tile_name(placed.tile))
    return ""
