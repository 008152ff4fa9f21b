"""What happened, for the channel."""

from collections.abc import Sequence

from more_itertools import map_reduce

from bot.games.monster.cards import Card, is_whole
from bot.games.monster.events import (
    AnyEvent,
    Dawn,
    Dealt,
    Discarded,
    Drew,
    Dusk,
    Nightfall,
    Played,
    Scored,
    Sealed,
    TookDiscard,
)
from bot.games.monster.views import DayView, NightView, View
from bot.wording import layout, say, say_count
from cogs.games.monster.words import badged, goal, in_lines
from cogs.ui.phrases import listed, marks
from cogs.ui.screens import Cast
from render.monster.nouns import card_name

Deed = Played | Discarded
Step = Drew | TookDiscard | Deed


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
    """What each player did, in however many turns, whole or not. Different players' steps may be mixed."""
    by_seat = map_reduce((each for each in events if isinstance(each, Step)), lambda step: step.seat)
    lines = []
    for seat, steps in by_seat.items():
        sentences = _sentences(cast.names[seat], steps)
        if is_whole(view.monsters[seat]) and any(isinstance(step, Played) for step in steps):
            sentences.append(say("**A whole monster!**"))
        lines += in_lines(sentences)
    return lines


def _sentences(name: str, steps: Sequence[Step]) -> list[str]:
    """Every card that came face up or left the discards is named."""
    taken = [step.card for step in steps if isinstance(step, TookDiscard)]
    deeds = [step for step in steps if isinstance(step, Deed)]
    if not deeds:
        if taken:
            return [say("{name} took the discarded **{card}**.", name=name, card=card_name(taken[0]))]
        return [say("{name} drew a card.", name=name)]
    if len(deeds) == 1 and len(steps) <= 2 and steps[-1] is deeds[0]:
        return _one_turn(name, deeds[0], taken[0] if taken else None)
    played = [deed.card for deed in deeds if isinstance(deed, Played)]
    thrown = [card for deed in deeds if (card := deed.covered if isinstance(deed, Played) else deed.card)]
    return [
        say("{name} played: {cards}.", name=name, cards=_named(played))
        if played
        else say("{name} played no card.", name=name),
        *([say("Taken from the discards: {cards}.", cards=_named(taken))] if taken else []),
        *([_discarded(thrown)] if thrown else []),
    ]


def _named(cards: Sequence[Card]) -> str:
    return listed([card_name(card) for card in cards])


def _discarded(cards: Sequence[Card]) -> str:
    return say("Discarded: {cards}.", cards=_named(cards))


def _one_turn(name: str, deed: Deed, taken: Card | None) -> list[str]:
    card = card_name(deed.card)
    if isinstance(deed, Discarded):
        if taken == deed.card:
            return [say("{name} took the discarded **{card}** and put it back.", name=name, card=card)]
        if taken:
            return [
                say(
                    "{name} took the {taken} and discarded a **{card}**.",
                    name=name,
                    taken=card_name(taken),
                    card=card,
                )
            ]
        return [say("{name} discarded a **{card}**.", name=name, card=card)]
    covered = [_discarded([deed.covered])] if deed.covered else []
    if taken == deed.card:
        return [say("{name} took the discarded **{card}** and played it.", name=name, card=card), *covered]
    if taken:
        return [
            say(
                "{name} took the {taken} and played a **{card}**.",
                name=name,
                taken=card_name(taken),
                card=card,
            ),
            *covered,
        ]
    if deed.covered:
        return [
            say(
                "{name} played a **{card}** over a {covered}.",
                name=name,
                card=card,
                covered=card_name(deed.covered),
            )
        ]
    return [say("{name} played a **{card}**.", name=name, card=card)]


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
