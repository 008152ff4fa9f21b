"""The steps of a Night swap: what to give, then what to take. In the dark, placed cards go by place alone."""

from collections.abc import Sequence

from more_itertools import unique_everseen
from msgspec.structs import replace

from bot.games.monster.cards import SLOTS, Card, Monster, Part, Slot, card_at, is_whole
from bot.games.monster.events import AnyEvent
from bot.games.monster.foresight import brings_dawn
from bot.games.monster.moves import CloseEyes, Move, Swap, part_of
from bot.games.monster.night import swapped, swaps_for
from bot.games.monster.views import NightView, View
from bot.games.protocol import Seat
from bot.games.sides import rivals_of, side_of
from bot.wording import joined, labeled, layout, say, say_as
from cogs.games.monster.outlook import MADE_WHOLE, SPOILED, effect, has_whole
from cogs.games.monster.panel import AT_ONCE, held_cards, held_code, is_decided, screen
from cogs.games.monster.symbols import Pointer, card_symbol
from cogs.ui.phrases import capital, paragraph
from cogs.ui.screens import Choice, Menu, Row, Screen, Sight, Style
from cogs.ui.steps import Trail, back, code_of, confirm, in_rows
from render.marks import NUMBER_EMOJI, SLOT_SYMBOLS, SYMBOLS
from render.monster.focus import Focus
from render.monster.nouns import card_name, kind_name, part_name, slot_name

CLOSE_EYES = "dark"
OPENINGS = ("give", "give2", "give3")  # What the codes of a seat's first, second and third swap begin with.
MOST_BUTTONS = 6  # Any more would push the question off a phone's screen, so they go in a menu.
MOST_LONG_BUTTONS = 4  # Each may take a line of its own.
NAMED_BUTTONS = 2  # So few have room for a rival's name beside the symbol.


def press_at_night(sight: Sight[View, AnyEvent], view: NightView, seat: Seat, trail: Trail) -> Screen | Move:
    if view.is_last_look:
        return trail.pick({CLOSE_EYES: CloseEyes()}) if trail else _last_look(sight, view, seat)
    sealed, swaps = len(view.sealed), view.rules.night_swaps
    if trail:
        number = trail.pick({OPENINGS[number]: number for number in range(min(sealed + 1, swaps))})
        return SwapPanel(sight, view, seat, number).press(trail)
    return SwapPanel(sight, view, seat, sealed).press(trail) if sealed < swaps else _sealed(sight, view, seat)


def _last_look(sight: Sight[View, AnyEvent], view: NightView, seat: Seat) -> Screen:
    text = layout("🕯️ {}", say("**One last look!** Remember who has what. You can't look again until dawn."))
    rows = [[Choice(say("Lights out!"), CLOSE_EYES, "🌙", "go")]]
    return screen(
        view,
        sight,
        paragraph(text, _warning(view, view.dusk, seat)),
        Focus(),
        rows,
        say("Pick out a part that you want."),
    )


def _warning(view: NightView, monsters: Sequence[Monster], seat: Seat) -> str:
    """Whatever else a Night offers, a whole monster decides it."""
    if any(is_whole(monsters[rival]) for rival in rivals_of(seat, len(monsters), view.rules.teams)):
        return layout("⚠️ {}", say("A rival's monster is whole. Spoil it!"))
    if monsters and is_whole(monsters[seat]):
        return layout("🎉 {}", say("Your monster is whole, so give a card from your hand."))
    if any(map(is_whole, monsters)):
        return layout("🎉 {}", say("Your teammate's monster is whole. Leave it be!"))
    return ""


def _sealed(sight: Sight[View, AnyEvent], view: NightView, seat: Seat) -> Screen:
    told = [SwapPanel(sight, view, seat, swap.number).in_words(swap) for swap in view.sealed]
    changes = _changes(view) if len(told) > 1 else [Choice(say("Change my swap"), OPENINGS[0], "✏️")]
    text, tip = (
        paragraph(layout("🔒 {}", say("**Sealed until dawn.**")), *told),
        say("You can change it until everyone has chosen."),
    )
    return screen(view, sight, text, Focus(chosen=view.sealed), [changes], tip)


def _changes(view: NightView) -> list[Choice]:
    return [
        Choice(
            say_as("change the swap of this number", "Change {number}", number=swap.number + 1),
            OPENINGS[swap.number],
            NUMBER_EMOJI[swap.number],
        )
        for swap in view.sealed
    ]


def _target_code(swap: Swap) -> str:
    return f"{swap.victim}-{swap.slot.value}"


class SwapPanel:
    """Choosing one of a seat's swaps. `monsters` are those of dusk after its earlier swaps, if lit."""

    def __init__(self, sight: Sight[View, AnyEvent], view: NightView, seat: Seat, number: int) -> None:
        self.sight, self.view, self.seat, self.number = sight, view, seat, number
        self.opening, self.earlier = OPENINGS[number], view.sealed[:number]
        self.monsters: tuple[Monster, ...] = swapped(view.dusk, seat, self.earlier) if view.dusk else ()
        self.swaps: dict[Slot | Card, list[Swap]] = {}
        for swap in swaps_for(view, number):
            self.swaps.setdefault(swap.give, []).append(swap)

    def press(self, trail: Trail) -> Screen | Swap:
        if not trail:
            return self._what_to_give()
        gives: dict[str, Slot | Card] = {str(slot.value): slot for slot in SLOTS}
        gives |= held_cards(self.view.hand)
        swaps = trail.pick({code: self.swaps[give] for code, give in gives.items() if give in self.swaps})
        if not trail:
            return self._what_to_take(swaps) if len(swaps) > 1 else self._confirm(swaps[0])
        swap = trail.pick({_target_code(swap): swap for swap in swaps})
        return (
            swap
            if is_decided(self.sight, swap, trail, is_grave=self._is_harmful(swap))
            else self._confirm(swap)
        )

    def in_words(self, swap: Swap) -> str:
        rival, theirs = self.sight.cast.names[swap.victim], self._name(swap.victim, swap.slot)
        if isinstance(swap.give, Card):
            return say(
                "You swap the {mine} in your hand for {rival}'s {theirs}.",
                mine=card_name(swap.give),
                rival=rival,
                theirs=theirs,
            )
        return say(
            "You swap your {mine} for {rival}'s {theirs}.",
            mine=self._name(self.seat, swap.give),
            rival=rival,
            theirs=theirs,
        )

    def _card(self, seat: Seat, slot: Slot) -> Card | None:
        return card_at(self.monsters[seat], slot) if self.monsters else None

    def _name(self, seat: Seat, slot: Slot) -> str:
        card = self._card(seat, slot)
        return card_name(card) if card else slot_name(slot)

    def _unlike(self, places: Sequence[tuple[Seat, Slot]]) -> list[tuple[Seat, Slot]]:
        """One of each pair of twins. Neighbors get opposite sides, so that both twins can be taken."""
        by_preference = places[::-1] if self.seat % 2 else places
        kept = set(unique_everseen(by_preference, lambda place: (place[0], self._card(*place) or place[1])))
        return [place for place in places if place in kept]

    def _give_code(self, give: Slot | Card) -> str:
        hand = self.view.hand
        return held_code(hand, hand.index(give)) if isinstance(give, Card) else str(give.value)

    def _screen(self, text: str, focus: Focus, rows: Sequence[Row], tip: str) -> Screen:
        view, focus = replace(self.view, dusk=self.monsters), replace(focus, chosen=self.earlier)
        return screen(view, self.sight, text, focus, rows, tip)

    def _what_to_give(self) -> Screen:
        view, seat = self.view, self.seat
        places = [(seat, give) for give in self.swaps if isinstance(give, Slot)]
        unlike = self._unlike(places)
        onward = [back()] if self.number < len(view.sealed) else _changes(view)
        is_crowded = len(unlike) + len(onward) > MOST_LONG_BUTTONS
        buttons = [*[self._give_button(slot, is_crowded) for _, slot in unlike], *onward]
        others = [
            self._giver(say("{card} in my hand", card=card_name(give)), self._give_code(give), give)
            for give in self.swaps
            if isinstance(give, Card)
        ]
        placeholder = say("A card in my hand") if others else say("Other side")
        others += [
            self._giver(say("My other {card}", card=self._name(*place)), self._give_code(place[1]), place[1])
            for place in places
            if place not in unlike
        ]
        rows: list[Row] = [
            *in_rows(buttons),
            *([Menu(placeholder, f"{self.opening},", others)] if others else []),
        ]
        text = layout("🌙 {}", say("**What will you swap away?**"))
        if view.rules.night_swaps > 1 and not self.sight.is_pictures_only:
            text = layout(
                "🌙 {}",
                say(
                    "**Swap {number} of {swaps}: what will you give?**",
                    number=self.number + 1,
                    swaps=view.rules.night_swaps,
                ),
            )
        text = paragraph(text, _warning(view, self.monsters, seat))
        return self._screen(text, Focus(), rows, say("Next you pick a rival's part to take."))

    def _give_button(self, slot: Slot, is_short: bool) -> Choice:
        code, card = code_of(self.opening, self._give_code(slot)), self._card(self.seat, slot)
        if card is None:
            return self._giver(capital(slot_name(slot)), code, slot)
        return self._giver(capital(part_name(card.part)) if is_short else card_name(card), code, slot)

    def _giver(self, label: str, code: str, give: Slot | Card) -> Choice:
        if isinstance(give, Card):
            return Pointer(label, code, card_symbol(self.view.hand, give), "main", means=(give,))
        spoils = bool(self.monsters) and is_whole(self.monsters[self.seat])
        return Pointer(
            label, code, SLOT_SYMBOLS[give], "plain" if spoils else "main", means=((self.seat, give),)
        )

    def _taker(self, label: str, code: str, swap: Swap, swaps: list[Swap]) -> Choice:
        symbol, style = SYMBOLS[swaps.index(swap)], self._style(swap)
        return Pointer(label, code, symbol, style, means=((swap.victim, swap.slot),))

    def _style(self, swap: Swap) -> Style:
        return "plain" if self._is_harmful(swap) else "main"

    def _what_to_take(self, swaps: list[Swap]) -> Screen:
        give = swaps[0].give
        here, places = (
            code_of(self.opening, self._give_code(give)),
            [(each.victim, each.slot) for each in swaps],
        )
        unlike = self._unlike(places)
        firsts = [swap for swap in swaps if (swap.victim, swap.slot) in unlike]
        twins = [swap for swap in swaps if swap not in firsts]
        on_buttons = firsts if len(firsts) <= (MOST_LONG_BUTTONS if self.monsters else MOST_BUTTONS) else []
        buttons = [
            self._taker(
                self._long_label(swap) if len(on_buttons) <= NAMED_BUTTONS else self._short_label(swap),
                code_of(here, _target_code(swap), AT_ONCE),
                swap,
                swaps,
            )
            for swap in on_buttons
        ]
        options = [
            self._taker(
                self._long_label(swap, swap in twins), code_of(_target_code(swap), AT_ONCE), swap, swaps
            )
            for swap in (*firsts, *twins)
            if swap not in on_buttons
        ]
        menu = (
            [Menu(say("Other side") if buttons else say("Pick a part"), f"{here},", options)]
            if options
            else []
        )
        ending = in_rows([*buttons, back(self.opening)], 4)
        question = {
            Part.HEAD: layout("🌙 {}", say("**Whose head will you take?**")),
            Part.ARM: layout("🌙 {}", say("**Whose arm will you take?**")),
            Part.LEG: layout("🌙 {}", say("**Whose leg will you take?**")),
        }[part_of(give)]
        if self.monsters and not self.sight.is_pictures_only:
            question = paragraph(question, layout("-# {}", self._key(swaps)))
        tip = (
            say("Rivals' swaps may change those points!")
            if self.monsters
            else say("Who had the one that you want?")
        )
        return self._screen(question, _giving(give), [*ending, *menu] if buttons else [*menu, *ending], tip)

    def _after(self, swap: Swap) -> tuple[Monster, ...]:
        return swapped(self.monsters, self.seat, [swap])

    def _wholes(self, swap: Swap, seat: Seat) -> tuple[bool, bool]:
        """Whether a side has a whole monster before the swap, and after. In the dark, nobody can tell."""
        if not self.monsters:
            return False, False
        return has_whole(self.view, self.monsters, seat), has_whole(self.view, self._after(swap), seat)

    def _rival(self, swap: Swap) -> Seat:
        """Whose points stand beside one's own: the victim's, or for a teammate the other side's."""
        seats, teams = len(self.view.totals), self.view.rules.teams
        is_teammate = swap.victim in side_of(self.seat, seats, teams)
        return rivals_of(self.seat, seats, teams)[0] if is_teammate else swap.victim

    def _harm(self, swap: Swap) -> str:
        if self._wholes(swap, self.seat) == (True, False):
            return layout("⚠️ {}", say("This breaks up your whole monster!"))
        if self._wholes(swap, self._rival(swap)) == (False, True):
            return layout("⚠️ {}", say("This gives your rival a whole monster!"))
        return ""

    def _is_harmful(self, swap: Swap) -> bool:
        return bool(self._harm(swap))

    def _key(self, swaps: Sequence[Swap]) -> str:
        """How to read the buttons."""
        wholes = {self._wholes(swap, seat) for swap in swaps for seat in (self.seat, self._rival(swap))}
        sentences = [
            say("Your team's points/theirs.") if self.view.rules.teams else say("Your points/theirs."),
            say("{sign} makes a whole monster.", sign=MADE_WHOLE) if (False, True) in wholes else "",
            say("{sign} spoils a whole monster.", sign=SPOILED) if (True, False) in wholes else "",
        ]
        return joined(" ", filter(None, sentences))

    def _effects(self, swap: Swap) -> str:
        after = self._after(swap)
        return "/".join(
            effect(self.view, self.monsters, after, seat) for seat in (self.seat, self._rival(swap))
        )

    def _short_label(self, swap: Swap) -> str:
        if card := self._card(swap.victim, swap.slot):
            return layout("{} {}", kind_name(card.kind), self._effects(swap))
        return (
            self.sight.cast.labels[swap.victim] if swap.slot is Slot.HEAD else capital(slot_name(swap.slot))
        )

    def _long_label(self, swap: Swap, is_twin: bool = False) -> str:
        rival, card = self.sight.cast.labels[swap.victim], self._card(swap.victim, swap.slot)
        if card is None:
            return labeled(rival, slot_name(swap.slot))
        if is_twin:  # The picture says whose. With the name too, a phone would cut off the points.
            return layout("{} {}", capital(say("other {card}", card=card_name(card))), self._effects(swap))
        return labeled(rival, layout("{} {}", kind_name(card.kind), self._effects(swap)))

    def _confirm(self, swap: Swap) -> Screen:
        here = code_of(self.opening, self._give_code(swap.give))
        buttons = [
            confirm(code_of(here, _target_code(swap))),
            back(here if len(self.swaps[swap.give]) > 1 else self.opening),
        ]
        heading = (
            layout("🌅 {}", say("**Seal this swap, and bring the dawn?**"))
            if brings_dawn(self.view, swap)
            else layout("🌙 {}", say("**Seal this swap?**"))
        )
        focus = replace(_giving(swap.give), target=(swap.victim, swap.slot))
        return self._screen(
            paragraph(heading, self.in_words(swap), self._harm(swap)),
            focus,
            [buttons],
            say("A rival may get there first!"),
        )


def _giving(give: Slot | Card) -> Focus:
    return Focus(card=give) if isinstance(give, Card) else Focus(slot=give)
