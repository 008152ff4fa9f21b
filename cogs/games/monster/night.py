"""The steps of a Night swap: what to give, what to take, Confirm. Placed cards go by place alone."""

from collections.abc import Sequence

from bot.games.monster.cards import Card, Slot
from bot.games.monster.moves import Swap, part_of
from bot.games.monster.night import night_moves
from bot.games.monster.views import NightView
from bot.games.protocol import Seat
from cogs.games.monster.panel import card_button, held_code, screen
from cogs.games.monster.words import card_name, hand_line, lettered
from cogs.ui.phrases import mark, paragraph
from cogs.ui.screens import SCREEN_ROWS, Cast, Choice, Row, Screen
from cogs.ui.steps import CONFIRMED, Trail, back, code_of, confirm, in_rows
from render.kit.prompt import Prompt
from render.marks import LETTER_EMOJI
from render.monster.focus import Focus
from render.monster.words import slot_name

GIVE = "give"


def _target_code(swap: Swap) -> str:
    return f"{swap.victim}-{swap.slot.value}"


def _given(give: Slot | Card) -> str:
    return f"the {card_name(give)} in your hand" if isinstance(give, Card) else f"your {lettered(give)}"


def _focus(
    give: Slot | Card, offered: tuple[tuple[Seat, Slot], ...] = (), target: tuple[Seat, Slot] | None = None
) -> Focus:
    if isinstance(give, Card):
        return Focus(card=give, offered=offered, target=target)
    return Focus(slot=give, offered=offered, target=target)


class NightPanel:
    def __init__(self, view: NightView, seat: Seat, cast: Cast) -> None:
        self.view, self.seat, self.cast = view, seat, cast
        self.swaps: dict[Slot | Card, list[Swap]] = {}
        for swap in night_moves(view):
            self.swaps.setdefault(swap.give, []).append(swap)
        self.slots = [give for give in self.swaps if isinstance(give, Slot)]

    def press(self, trail: Trail) -> Screen | Swap:
        view = self.view
        if not trail.takes(GIVE):
            return self._sealed(view.swap) if view.swap else self._what_to_give()
        if not trail:
            return self._what_to_give()
        gives: dict[str, Slot | Card] = {str(slot.value): slot for slot in self.slots}
        gives |= {held_code(view.hand, n): card for n, card in enumerate(view.hand) if card in self.swaps}
        given = trail.pick({name: name for name in gives})
        here, swaps = code_of(GIVE, given), self.swaps[gives[given]]
        if not trail and len(swaps) > 1:
            return self._what_to_take(here, swaps)
        swap = trail.pick({_target_code(swap): swap for swap in swaps}) if trail else swaps[0]
        if trail.takes(CONFIRMED):
            return swap
        buttons = [confirm(code_of(here, _target_code(swap))), back(here if len(swaps) > 1 else GIVE)]
        tip = "Swaps happen in turn order at dawn. If someone gets there first, you get what they left."
        heading = "🌙 **Seal this swap?**"
        if len(swaps) == 1:
            heading += f" Swaps are like for like, and there is only one {part_of(swap.give)} to take."
        return self._showing(heading, swap, buttons, tip, "Seal this swap?")

    def _screen(self, heading: str, focus: Focus, rows: Sequence[Row], tip: str, prompt: str) -> Screen:
        text = paragraph(heading, hand_line(self.view.hand))
        return screen(self.view, self.cast, text, focus, rows, tip, Prompt(prompt))

    def _showing(self, heading: str, swap: Swap, buttons: list[Choice], tip: str, prompt: str) -> Screen:
        taken = f"{self.cast.names[swap.victim]}'s {lettered(swap.slot)}"
        lands = ", into your hand" if isinstance(swap.give, Card) else ""
        text = paragraph(heading, f"You give {_given(swap.give)}.", f"You get {taken}{lands}.")
        return self._screen(text, _focus(swap.give, target=(swap.victim, swap.slot)), [buttons], tip, prompt)

    def _sealed(self, swap: Swap) -> Screen:
        heading = "🔒 **Your swap is sealed.** You can change it until everyone has chosen."
        tip = "Nobody else can see your choice. At dawn, open this panel to see what you got."
        return self._showing(heading, swap, [Choice("Change my swap", GIVE, "🔄")], tip, "Sealed until dawn")

    def _what_to_give(self) -> Screen:
        hand = self.view.hand
        placed = [
            Choice(f"My {slot_name(slot)}", code_of(GIVE, slot.value), LETTER_EMOJI[slot], "main")
            for slot in self.slots
        ]
        held = [
            card_button(hand, index, code_of(GIVE, held_code(hand, index)), card in self.swaps)
            for index, card in enumerate(hand)
        ]
        heading = paragraph(
            "🌙 **Night! Make one secret swap. What will you give away?**",
            "Pick a face-down part of your monster, or a card from your hand.",
        )
        rows = [placed, *in_rows(held), *([[back()]] if self.view.swap else [])]
        tip = "Trade a part you don't want for one you remember, or spoil a rival with a card from your hand."
        focus = Focus(offered=tuple((self.seat, slot) for slot in self.slots))
        return self._screen(heading, focus, rows, tip, "What will you give away?")

    def _what_to_take(self, here: str, swaps: list[Swap]) -> Screen:
        give = swaps[0].give
        buttons = [
            Choice(
                f"{mark(swap.victim)} {self.cast.labels[swap.victim]}: {slot_name(swap.slot)}",
                code_of(here, _target_code(swap)),
                LETTER_EMOJI[swap.slot],
                "main",
            )
            for swap in swaps
        ]
        pairs = in_rows(buttons, 2)
        rows = pairs if len(pairs) < SCREEN_ROWS else in_rows(buttons, 4)
        question = f"Whose {part_of(give)} will you take?"
        heading = f"🌙 **{question}**\nYou give {_given(give)}."
        focus = _focus(give, offered=tuple((swap.victim, swap.slot) for swap in swaps))
        tip = "Swaps are like for like: head for head, arm for arm, leg for leg. Who had the one you want?"
        return self._screen(heading, focus, [*rows, [back(GIVE)]], tip, question)
