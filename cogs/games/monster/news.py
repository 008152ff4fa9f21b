"""What happened: for the channel, for one seat coming back, and for the story at the end."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.monster.cards import Card, Monster, Slot, card_at, is_whole
from bot.games.monster.events import (
    AnyEvent,
    Dawn,
    Dealt,
    Discarded,
    Dusk,
    Nightfall,
    Played,
    Scored,
    Sealed,
    Swapped,
    TookDiscard,
)
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from cogs.games.monster.words import card_name, kind_name, whole_prize
from cogs.ui.phrases import RECAP_LINES, listed, marks, points, scoreboard
from cogs.ui.screens import Cast
from render.words import counted

NAMED_CARDS = 2


def tell(view: View, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
    if isinstance(view, NightView):
        return _night_news(view, events)
    lines = _turn_lines(view, events, cast)
    for event in events:
        match event:
            case Dealt():
                lines.append("☀️ **To the lab!** Build your monster by Day, then swap parts in the dark.")
                prize = whole_prize(view.rules)
                lines.append(f"Every part can score. A whole monster, all of one kind, {prize}.")
            case Dusk():
                lines.append("🌆 The sun is setting. **Remember who has what!**")
            case Dawn():
                lines.append(_dawn_line(event))
            case Scored():
                lines += _score_lines(event, cast)
    return lines


def _night_news(view: NightView, events: Sequence[AnyEvent]) -> list[str]:
    lines = []
    if any(isinstance(event, Nightfall) for event in events):
        lines.append("🌙 **Night falls!** Every monster is face down, and everyone makes one secret swap.")
    if any(isinstance(event, Sealed) for event in events):
        sealed = [seat for seat in range(len(view.totals)) if seat not in view.awaited]
        lines.append(f"🔒 Swaps sealed: {marks(sealed)}")
    return lines


def _turn_lines(view: DayView, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
    """A line for each finished turn. In a Day in any order, the steps of several turns may be mixed."""
    taken: dict[Seat, Card] = {}
    lines: list[str] = []
    last_turn = {event.seat: event for event in events if isinstance(event, Played | Discarded)}
    for event in events:
        if isinstance(event, TookDiscard):
            taken[event.seat] = event.card
        elif isinstance(event, Played | Discarded):
            line = f"{cast.names[event.seat]} {_deed(event, taken.pop(event.seat, None))}."
            whole = event is last_turn[event.seat] and is_whole(view.monsters[event.seat])
            lines.append(f"{line} **A whole monster!**" if whole and isinstance(event, Played) else line)
    return lines


def _deed(event: Played | Discarded, taken: Card | None) -> str:
    card = f"a **{card_name(event.card)}**"
    took = f"took the discarded {card_name(taken)} and " if taken else ""
    if taken == event.card:
        took, card = f"took the discarded **{card_name(event.card)}** and ", "it"
    if isinstance(event, Discarded):
        return f"{took}put it back" if taken == event.card else f"{took}discarded {card}"
    return f"{took}played {card}" + (f" over a {card_name(event.covered)}" if event.covered else "")


def _dawn_line(dawn: Dawn) -> str:
    changed = sum(map(len, dawn.changed))
    if not changed:
        return "🌅 **Dawn!** After all that creeping about, every monster looks just the same."
    return f"🌅 **Dawn!** {counted(changed, 'part')} changed in the Night. That's not my monster!"


def _score_lines(scored: Scored, cast: Cast) -> list[str]:
    lines = [f"**Round {scored.round} scores:** {scoreboard(f'+{each.points}' for each in scored.scores)}"]
    for seat, each in enumerate(scored.scores):
        if is_whole(each.monster):
            lines.append(f"🎉 {cast.names[seat]} has a whole {kind_name(each.lines[0].kind)} monster!")
    return lines


def recap(
    view: DayView, seat: Seat, heard: Sequence[AnyEvent], since: Sequence[AnyEvent], cast: Cast
) -> list[str]:
    """Last Night is told until the seat has played again, and after that whenever it is waiting."""
    own = _last_night(view, seat, heard, cast)
    dawns = [index for index, event in enumerate(since) if isinstance(event, Dawn)]
    today = since[dawns[-1] + 1 :] if dawns else since
    others = [event for event in today if getattr(event, "seat", None) != seat]
    return own + _turn_lines(view, others, cast)[len(own) - RECAP_LINES :]


def _last_night(view: DayView, seat: Seat, heard: Sequence[AnyEvent], cast: Cast) -> list[str]:
    swaps = [(n, event) for n, event in enumerate(heard) if isinstance(event, Swapped) and event.seat == seat]
    if not swaps:
        return []
    start, swapped = swaps[-1]
    after = heard[start:]
    line = f"🌙 Last Night you {_trade(swapped, cast)}."
    line += " Someone got there before you!" if swapped.beaten else " Nobody got there before you."
    if any(isinstance(event, Played | Discarded) and event.seat == seat for event in after):
        return [] if seat in view.awaited else [line]
    changed = next((event.changed[seat] for event in after if isinstance(event, Dawn)), ())
    scored = next((event.scores[seat] for event in after if isinstance(event, Scored)), None)
    if scored is None:
        return [line]
    if not changed:
        return [line, f"🌅 Your monster woke unchanged, and scored {points(scored.points)}."]
    woke = f"🌅 Your monster woke with {_cards_at(changed, scored.monster)}"
    dusks = [event for event in heard[:start] if isinstance(event, Dusk)]
    if len(dusks) == swapped.round:  # One is missing if its log row was damaged.
        woke += f" in place of {_cards_at(changed, dusks[-1].monsters[seat])}"
    meddled = " A rival swapped with you!" if set(changed) - {swapped.swap.give} else ""
    return [line, f"{woke}, and scored {points(scored.points)}.{meddled}"]


def _cards_at(slots: Sequence[Slot], monster: Monster) -> str:
    cards = [card_name(card) for slot in slots if (card := card_at(monster, slot))]
    return (
        listed([f"a {card}" for card in cards])
        if len(cards) <= NAMED_CARDS
        else counted(len(cards), "other part")
    )


def _trade(swapped: Swapped, cast: Cast) -> str:
    hand = " from the hand" if isinstance(swapped.swap.give, Card) else ""
    victim = cast.names[swapped.swap.victim]
    return f"gave {victim} a {card_name(swapped.gave)}{hand} and got a **{card_name(swapped.got)}**"


def story(view: DayView, cast: Cast) -> list[str]:
    lines = []
    for night, swaps in groupby(view.nights, key=lambda swapped: swapped.round):
        lines.append(f"🌙 **Night {night}**")
        for swapped in swaps:
            late = " (someone got there first)" if swapped.beaten else ""
            lines.append(f"{cast.names[swapped.seat]} {_trade(swapped, cast)}{late}.")
    return lines
