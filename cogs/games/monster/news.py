"""What happened, for the channel."""

from collections.abc import Sequence

from bot.games.monster.cards import Card, is_whole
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
    TookDiscard,
)
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from cogs.games.monster.words import card_name, goal, kind_name
from cogs.ui.phrases import listed, marks
from cogs.ui.screens import Cast
from render.words import counted

Deed = Played | Discarded


def tell(view: View, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
    if isinstance(view, NightView):
        return _night_news(view, events)
    lines = turn_lines(view, events, cast)
    for event in events:
        match event:
            case Dealt():
                lines.append(f"☀️ **To the lab!** {goal(view.rules)}")
            case Dusk() if view.rules.lights_out:
                lines.append("🌆 The sun is setting, and **the lights are going out!**")
            case Dusk():
                lines.append("🌆 The sun is setting.")
            case Dawn():
                lines.append(_dawn_line(event))
            case Scored():
                lines += [
                    f"🎉 {cast.names[seat]} has a whole {kind_name(each.lines[0].kind)} monster!"
                    for seat, each in enumerate(event.scores)
                    if is_whole(each.monster)
                ]
    return lines


def _night_news(view: NightView, events: Sequence[AnyEvent]) -> list[str]:
    lines = []
    if any(isinstance(event, Nightfall) for event in events):
        lines.append(
            "🌙 **Lights out!** Press **Play** for one last look, then swap from memory."
            if view.rules.lights_out
            else "🌙 **Night falls!** Time to creep into each other's labs."
        )
    if any(isinstance(event, Sealed) for event in events):
        sealed = [seat for seat in range(len(view.totals)) if seat not in view.awaited]
        lines.append(f"🔒 Sealed: {marks(sealed)}")
    return lines


def turn_lines(view: DayView, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
    """A line for each player who finished a turn, however many they took. The steps may be mixed."""
    deeds: dict[Seat, list[Deed]] = {}
    for event in events:
        if isinstance(event, Deed):
            deeds.setdefault(event.seat, []).append(event)
    taken = {event.seat: event.card for event in events if isinstance(event, TookDiscard)}
    lines = []
    for seat, done in deeds.items():
        name = cast.names[seat]
        line = _one_turn(name, done[0], taken.get(seat)) if len(done) == 1 else _several_turns(name, done)
        is_now_whole = is_whole(view.monsters[seat]) and any(isinstance(deed, Played) for deed in done)
        lines.append(f"{line} **A whole monster!**" if is_now_whole else line)
    return lines


def _one_turn(name: str, deed: Deed, taken: Card | None) -> str:
    card = card_name(deed.card)
    if isinstance(deed, Discarded):
        if taken and taken != deed.card:
            return f"{name} took the {card_name(taken)} and discarded a **{card}**."
        return f"{name} discarded a **{card}**."
    if taken == deed.card:
        return f"{name} took the discarded **{card}** and played it."
    if taken:
        return f"{name} took the {card_name(taken)} and played a **{card}**."
    if deed.covered:
        return f"{name} played a **{card}** over a {card_name(deed.covered)}."
    return f"{name} played a **{card}**."


def _several_turns(name: str, deeds: Sequence[Deed]) -> str:
    if played := [f"a {card_name(deed.card)}" for deed in deeds if isinstance(deed, Played)]:
        return f"{name} played {listed(played)}."
    return f"{name} discarded {counted(len(deeds), 'card')}."


def _dawn_line(dawn: Dawn) -> str:
    changed = sum(map(len, dawn.changed))
    if not changed:
        return "🌅 **Dawn!** After all that creeping about, every monster looks just the same."
    return f"🌅 **Dawn!** {counted(changed, 'part')} changed in the Night. That's not my monster!"
