"""The places where a card could go by Day, and what to call each."""

from collections.abc import Iterable, Sequence

from bot.games.monster.cards import Card, card_at
from bot.games.monster.moves import Discard, Play
from bot.games.monster.views import DayView
from bot.games.protocol import Seat
from bot.wording import layout, say, say_count
from cogs.games.monster.outlook import best_of, effect, gain, makes_whole, monsters_after, spoils_whole
from cogs.games.monster.panel import held_code
from cogs.games.monster.words import whole_prize
from cogs.ui.screens import Choice, Style
from cogs.ui.steps import code_of
from render.monster.focus import KIND_EMOJI
from render.monster.nouns import card_name

DISCARD = "discard"


def use_code(use: Play | Discard) -> str:
    return str(use.slot.value) if isinstance(use, Play) else DISCARD


class Spots:
    """Some plays of one seat, counting two slots as one spot where they hold the same."""

    def __init__(self, view: DayView, seat: Seat, plays: Iterable[Play], allows_hints: bool) -> None:
        self.view, self.seat, self.allows_hints = view, seat, allows_hints
        self.monster = view.monsters[seat]
        self.by_card: dict[Card, list[Play]] = {}
        for play in plays:
            spots = self.by_card.setdefault(play.card, [])
            if not any(self.are_alike(play, other) for other in spots):
                spots.append(play)

    def are_alike(self, one: Play, other: Play) -> bool:
        return self.monster[one.slot] is self.monster[other.slot]

    def first(self, plays: Sequence[Play]) -> Play:
        return best_of(self.view, self.seat, plays) if self.allows_hints else plays[0]

    def held(self, card: Card) -> str:
        return held_code(self.view.hand, self.view.hand.index(card))

    def code(self, use: Play | Discard) -> str:
        return code_of(self.held(use.card), use_code(use))

    def _effect(self, play: Play) -> str:
        return effect(self.view, self.view.monsters, monsters_after(self.view, self.seat, play), self.seat)

    def spoils(self, use: Play | Discard) -> bool:
        return isinstance(use, Play) and spoils_whole(self.view, self.seat, use)

    def label(self, play: Play) -> str:
        """Names the part that is covered only where the card could go elsewhere."""
        card, covered = card_name(play.card), self.monster[play.slot]
        if covered and len(self.by_card[play.card]) > 1:
            card = say("{card} on {emoji}", card=card, emoji=KIND_EMOJI[covered])
        return layout("{} {}", card, self._effect(play))

    def place_button(self, play: Play, code: str, style: Style = "plain") -> Choice:
        covered = card_at(self.monster, play.slot)
        place = say("Over {card}", card=card_name(covered)) if covered else say("Empty slot")
        emoji = KIND_EMOJI[covered.kind] if covered else "⬜"
        return Choice(layout("{} {}", place, self._effect(play)), code, emoji, style, foretells=play)

    def outcome(self, play: Play) -> str:
        if makes_whole(self.view, self.seat, play):
            return layout("🎉 {}", whole_prize(self.view.rules))
        if self.spoils(play):
            return layout("⚠️ {}", say("This breaks up your whole monster!"))
        change = gain(self.view, self.seat, play)
        if change == 0:
            return say("Your monster would be worth the same.")
        if change > 0:
            return say_count(
                "Your monster would gain {count} point.", "Your monster would gain {count} points.", change
            )
        return say_count(
            "Your monster would lose {count} point.", "Your monster would lose {count} points.", -change
        )
