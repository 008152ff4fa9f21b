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
from bot.wording import joined, layout, say, say_count
from cogs.games.monster.words import badged, goal
from cogs.ui.phrases import listed, marks
from cogs.ui.screens import Cast
from render.monster.nouns import card_name

Deed = Played | Discarded


def tell(view: View, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
    if isinstance(view, NightView):
        return _night_news(view, events)
    lines = turn_lines(view, events, cast)
    for event in events:
        match event:
            case Dealt():
                lines.append(layout("☀️ {} {}", say("**To the lab!**"), goal(view.rules)))
            case Dusk() if view.rules.lights_out:
                lines.append(layout("🌆 {}", say("The sun is setting, and **the lights are going out!**")))
            case Dusk():
                lines.append(layout("🌆 {}", say("The sun is setting.")))
            case Dawn():
                lines.append(_dawn_line(event))
            case Scored():
                lines += [
                    layout(
                        "🎉 {}",
                        say(
                            "{name} has a whole {kind} monster!",
                            name=cast.names[seat],
                            kind=badged(each.lines[0].kind),
                        ),
                    )
                    for seat, each in enumerate(event.scores)
                    if is_whole(each.monster)
                ]
    return lines


def _night_news(view: NightView, events: Sequence[AnyEvent]) -> list[str]:
    lines = []
    if any(isinstance(event, Nightfall) for event in events):
        lines.append(
            layout("🌙 {}", say("**Lights out!** Press **Play** for one last look, then swap from memory."))
            if view.rules.lights_out
            else layout("🌙 {}", say("**Night falls!** Time to creep into each other's labs."))
        )
    if any(isinstance(event, Sealed) for event in events):
        sealed = [seat for seat in range(len(view.totals)) if seat not in view.awaited]
        lines.append(layout("🔒 {}", say("Sealed: {players}", players=marks(sealed))))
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
        lines.append(joined(" ", [line, say("**A whole monster!**")]) if is_now_whole else line)
    return lines


def _one_turn(name: str, deed: Deed, taken: Card | None) -> str:
    card = card_name(deed.card)
    if isinstance(deed, Discarded):
        if taken and taken != deed.card:
            return say(
                "{name} took the {taken} and discarded a **{card}**.",
                name=name,
                taken=card_name(taken),
                card=card,
            )
        return say("{name} discarded a **{card}**.", name=name, card=card)
    if taken == deed.card:
        return say("{name} took the discarded **{card}** and played it.", name=name, card=card)
    if taken:
        return say(
            "{name} took the {taken} and played a **{card}**.", name=name, taken=card_name(taken), card=card
        )
    if deed.covered:
        return say(
            "{name} played a **{card}** over a {covered}.",
            name=name,
            card=card,
            covered=card_name(deed.covered),
        )
    return say("{name} played a **{card}**.", name=name, card=card)


def _several_turns(name: str, deeds: Sequence[Deed]) -> str:
    if played := [card_name(deed.card) for deed in deeds if isinstance(deed, Played)]:
        return say("{name} played: {cards}.", name=name, cards=listed(played))
    return say_count(
        "{name} discarded {count} card.", "{name} discarded {count} cards.", len(deeds), name=name
    )


def _dawn_line(dawn: Dawn) -> str:
    changed = sum(map(len, dawn.changed))
    if not changed:
        return layout(
            "🌅 {}", say("**Dawn!** After all that creeping about, every monster looks just the same.")
        )
    return layout(
        "🌅 {}",
        say_count(
            "**Dawn!** {count} part changed in the Night. That's not my monster!",
            "**Dawn!** {count} parts changed in the Night. That's not my monster!",
            changed,
        ),
    )
