"""The places where a card could go by Day, and what to call each."""

from collections.abc import Iterable, Sequence

from bot.games.monster.cards import Card, card_at
from bot.games.monster.events import AnyEvent
from bot.games.monster.moves import Discard, Play
from bot.games.monster.views import DayView, View
from bot.games.protocol import Seat
from bot.wording import layout, say, say_count
from cogs.games.monster.outlook import best_of, effect, gain, makes_whole, monsters_after, spoils_whole
from cogs.games.monster.panel import held_code
from cogs.games.monster.symbols import Pointer, card_symbol
from cogs.games.monster.words import whole_prize
from cogs.ui.screens import Choice, Sight, Style
from cogs.ui.steps import code_of
from render.marks import SLOT_SYMBOLS
from render.monster.focus import KIND_EMOJI, Thing
from render.monster.nouns import card_name

DISCARD = "discard"


def use_code(use: Play | Discard) -> str:
    return str(use.slot.value) if isinstance(use, Play) else DISCARD


class Spots:
    """Some plays of one seat, counting two slots as one spot where they hold the same."""

    def __init__(
        self, sight: Sight[View, AnyEvent], view: DayView, seat: Seat, plays: Iterable[Play]
    ) -> None:
        self.sight, self.view, self.seat = sight, view, seat
        self.monster = view.monsters[seat]
        self.by_card: dict[Card, list[Play]] = {}
        for play in plays:
            spots = self.by_card.setdefault(play.card, [])
            if not any(self.are_alike(play, other) for other in spots):
                spots.append(play)

    def are_alike(self, one: Play, other: Play) -> bool:
        return self.monster[one.slot] is self.monster[other.slot]

    def first(self, plays: Sequence[Play]) -> Play:
        return best_of(self.view, self.seat, plays) if self.sight.allows_hints else plays[0]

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

    def card_button(self, card: Card, label: str, code: str, style: Style = "plain") -> Pointer:
        return Pointer(label, code, card_symbol(self.view.hand, card), style, means=(card,))

    def means(self, use: Play | Discard) -> tuple[Thing, ...]:
        """The slot too, where the card could go elsewhere."""
        if isinstance(use, Play) and len(self.by_card[use.card]) > 1:
            return use.card, (self.seat, use.slot)
        return (use.card,)

    def place_button(self, play: Play, code: str, style: Style = "plain") -> Choice:
        covered = card_at(self.monster, play.slot)
        place = say("Over {card}", card=card_name(covered)) if covered else say("Empty slot")
        label, symbol = layout("{} {}", place, self._effect(play)), SLOT_SYMBOLS[play.slot]
        return Pointer(label, code, symbol, style, foretells=play, means=((self.seat, play.slot),))

    def outcome(self, play: Play) -> str:
        if makes_whole(self.view, self.seat, play):
            prize = say("A whole monster!") if self.sight.is_pictures_only else whole_prize(self.view.rules)
            return layout("🎉 {}", prize)
        if self.spoils(play):
            return layout("⚠️ {}", say("This breaks up your whole monster!"))
        if self.sight.is_pictures_only:
            return ""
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
