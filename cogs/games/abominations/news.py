"""What happened: for the channel, and for one seat coming back."""

from collections.abc import Sequence

from more_itertools import split_when

from bot.games.abominations.events import (
    AnyEvent,
    AwardTurned,
    Bolted,
    Dealt,
    Discarded,
    Drew,
    Dug,
    Passed,
    Played,
    Stole,
    Took,
    WentMad,
)
from bot.games.protocol import Seat
from cogs.ui.phrases import LINE_LIMIT, RECAP_LINES, listed, mark
from cogs.ui.screens import Cast
from render.abominations.words import prize_name, tile_name
from render.words import counted

Action = Bolted | WentMad | AwardTurned | Drew | Took | Dug | Stole | Played | Passed | Discarded

OPENING = (
    "🧪 **To the lab!** Everyone starts with a bare Torso, and adds a tile each turn.",
    "Match colors, lead the prizes, and close every loose end to complete your creature.",
)


def tell(events: Sequence[AnyEvent], cast: Cast) -> list[str]:
    opening = OPENING if any(isinstance(event, Dealt) for event in events) else ()
    return [*opening, *filter(None, (_turn_line(turn, cast) for turn in _turns(events)))]


def _turns(events: Sequence[AnyEvent]) -> list[list[Action]]:
    deeds = [event for event in events if isinstance(event, Action)]
    return list(split_when(deeds, lambda one, following: one.seat != following.seat))


def _turn_line(turn: list[Action], cast: Cast) -> str:
    """Where a turn is too much for a line, rivals go by their marks, and then its small deeds go untold."""
    short = [mark(seat) for seat in range(len(cast.names))]
    for names, brief in ((cast.names, False), (short, False), (short, True)):
        deeds = _deeds(turn, names, brief)
        line = f"{cast.names[turn[0].seat]} {listed(deeds)}." if deeds else ""
        if len(line) <= LINE_LIMIT:
            break
    return line


def _deeds(turn: list[Action], names: Sequence[str], brief: bool) -> list[str]:
    stolen = [event.placed.tile for event in turn if isinstance(event, Stole)]
    deeds = []
    for event in turn:
        match event:
            case Bolted(cells=cells) if not brief:
                deeds.append(f"bolted {counted(len(cells), 'tile')}")
            case WentMad() if not brief:
                deeds.append("went mad")
            case AwardTurned(award=award):
                deeds.append(f"turned up the 🏆 **{prize_name(award)}** Award")
            case Dug() if not brief:
                deeds.append("dug through a pile")
            case Stole(victim=victim, placed=placed):
                deeds.append(f"stole {names[victim]}'s **{tile_name(placed.tile)}**{_cut(event)}")
            case Played(seat=seat, on=on, placed=placed):
                owner = "their own" if on == seat else f"{names[on]}'s"
                deeds.append(_addition(event, owner, just_named=placed.tile in stolen))
            case Passed():
                deeds.append("passed")
    if not deeds and any(isinstance(event, Drew | Took) for event in turn):
        return ["took a tile"]
    return deeds


def _addition(play: Played, owner: str, just_named: bool = False) -> str:
    tile = "it" if just_named else f"the **{tile_name(play.placed.tile)}**"
    mended = f" (joining {play.rejoined} back on)" if play.rejoined else ""
    if play.completed:
        return f"**completed** {owner} creature with {tile}{mended}"
    return f"added {tile} to {owner} creature{mended}"


def _cut(theft: Stole) -> str:
    return f" (cutting off {theft.severed} more)" if theft.severed else ""


def recap(seat: Seat, since: Sequence[AnyEvent], cast: Cast) -> list[str]:
    """What was done to the seat's creature, then new prizes, then the biggest news of the others."""
    own: list[str] = []
    awards: list[str] = []
    others: list[str] = []
    for event in since:
        match event:
            case Stole(victim=victim, placed=placed):
                owner = "your" if victim == seat else f"{cast.names[victim]}'s"
                line = f"🧤 {cast.names[event.seat]} stole {owner} **{tile_name(placed.tile)}**{_cut(event)}."
                if event.seat != seat:
                    (own if victim == seat else others).append(line)
            case Played(on=on) if on == seat != event.seat:
                own.append(f"🧩 {cast.names[event.seat]} {_addition(event, 'your')}.")
            case Played(on=on, completed=True) if event.seat != seat:
                others.append(f"🔒 {cast.names[on]}'s creature was completed.")
            case Bolted(cells=cells) if event.seat == seat:
                own.append(f"🔩 {counted(len(cells), 'tile')} of yours got a bolt, and can't be stolen.")
            case AwardTurned(award=award) if event.seat != seat:
                awards.append(f"**{prize_name(award)}**")
    prizes = [f"🏆 New {'Award' if len(awards) == 1 else 'Awards'}: {listed(awards)}."] if awards else []
    if len(own) > RECAP_LINES:
        hidden = len(own) - RECAP_LINES + 1
        return [*own[hidden:], f"There were {hidden} earlier changes to your creature."]
    return [*own, *prizes, *others][:RECAP_LINES]
