"""What happened: for the channel, and for one seat coming back."""

from collections.abc import Sequence

from bot.games.abominations.events import (
    AnyEvent,
    AwardTurned,
    Bolted,
    Dealt,
    Discarded,
    Passed,
    Played,
    Stole,
)
from bot.games.abominations.views import View
from bot.games.protocol import MOST_SEATS, Seat
from cogs.ui.phrases import listed, marks
from cogs.ui.screens import Cast
from render.abominations.words import prize_name, tile_name
from render.words import counted

OPENING = "🧪 **To the lab!** Grow your Torso into a creature, a tile each turn."
_SHORT_POST = 3  # With more lines, bolts are left to the picture.
RECAP_LINES = 2 * MOST_SEATS  # Enough for a round in which every rival steals and plays.


def tell(view: View, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
    lines = [line for event in events if (line := _told(view, event, cast))]
    if len(lines) > _SHORT_POST:
        return [
            line for event in events if not isinstance(event, Bolted) and (line := _told(view, event, cast))
        ]
    if lines:
        return lines
    if view.result:
        return ["🏁 The creatures are scored as they stand."]
    return [
        f"{cast.names[event.seat]} discarded the **{tile_name(event.tile)}**."
        for event in events
        if isinstance(event, Discarded)
    ]


def _told(view: View, event: AnyEvent, cast: Cast) -> str:
    """Getting tiles and discarding are no news: the Buffet in the picture shows what came of them."""
    names = cast.names
    match event:
        case Dealt():
            return OPENING
        case Bolted(seat=seat, cells=cells):
            return f"{names[seat]} bolted {counted(len(cells), 'tile')}."
        case AwardTurned():
            return _award(view, event, cast)
        case Stole(seat=seat, victim=victim, placed=placed, severed=0):
            return f"{names[seat]} stole {names[victim]}'s **{tile_name(placed.tile)}**."
        case Stole(seat=seat, victim=victim, placed=placed, severed=severed):
            tile = tile_name(placed.tile)
            return f"{names[seat]} stole {names[victim]}'s **{tile}**, cutting off {severed} more."
        case Played():
            return _played(event, cast)
        case Passed(seat=seat):
            return f"{names[seat]} passed."
    return ""


def _award(view: View, event: AwardTurned, cast: Cast) -> str:
    """It names the points that it moves, which would otherwise seem to come from the play before it."""
    news = f"🏆 {cast.names[event.seat]} turned up a new Award: **{prize_name(event.award)}**."
    for standing in view.standings():
        if standing.prize is event.award and standing.leaders and standing.points:
            return f"{news} It gives {marks(standing.leaders)} +{standing.points}."
    return news


def _played(play: Played, cast: Cast) -> str:
    name, owner, tile = cast.names[play.seat], cast.names[play.on], tile_name(play.placed.tile)
    if play.completed and play.on == play.seat:
        return f"{name} **completed** their creature with the **{tile}**."
    if play.completed:
        return f"{name} **completed** {owner}'s creature with the **{tile}**."
    line = (
        f"{name} played the **{tile}**." if play.on == play.seat else f"{name} put the **{tile}** on {owner}."
    )
    return f"{line} That joins {counted(play.rejoined, 'tile')} back on." if play.rejoined else line


def recap(seat: Seat, since: Sequence[AnyEvent], cast: Cast) -> list[str]:
    """What touched the seat's creature, then the others' big moves, new Awards, and ordinary plays.

    The panel has room for the first line alone. With one rival, that is their move, whatever it was.
    """
    own: list[str] = []
    big: list[str] = []
    ordinary: list[str] = []
    for event in reversed(since):
        match event:
            case Stole(victim=victim, placed=placed) if victim == seat:
                own.append(f"{cast.names[event.seat]} stole your **{tile_name(placed.tile)}**.")
            case Played(on=on, placed=placed, completed=True) if on == seat != event.seat:
                own.append(f"{cast.names[event.seat]} **completed** your creature.")
            case Played(on=on, placed=placed) if on == seat != event.seat:
                own.append(f"{cast.names[event.seat]} put the **{tile_name(placed.tile)}** on you.")
            case Played() | Passed() | Stole() if event.seat == seat:
                pass  # A stand-in's moves, which the panel tells of by itself.
            case Bolted(cells=cells) if event.seat == seat:
                ordinary.append(f"🔩 I bolted {counted(len(cells), 'tile')} for you.")
            case Stole(victim=victim, placed=placed):
                big.append(
                    f"{cast.names[event.seat]} stole {cast.names[victim]}'s **{tile_name(placed.tile)}**."
                )
            case Played(completed=completed):
                (big if completed else ordinary).append(_played(event, cast))
            case Passed():
                ordinary.append(f"{cast.names[event.seat]} passed.")
    turned = [each.award for each in since if isinstance(each, AwardTurned) and each.seat != seat]
    named = listed([f"**{prize_name(award)}**" for award in turned[-3:]])
    awards = [f"🏆 New Awards: {named}." if turned[1:] else f"🏆 New Award: {named}."] if turned else []
    rest = [*ordinary, *awards] if len(cast.names) == 2 else [*awards, *ordinary]
    return [*own, *big, *rest][:RECAP_LINES]
