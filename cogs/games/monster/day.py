"""The steps of a Day turn: take a card, pick one, pick where it goes, Confirm."""

from collections.abc import Sequence

from bot.games.monster.cards import Card, Monster, card_at, is_whole
from bot.games.monster.day import day_moves
from bot.games.monster.moves import Discard, DrawFromDeck, Move, Play, TakeDiscard
from bot.games.monster.scoring import BY_MOST
from bot.games.monster.views import DayView
from bot.games.protocol import Seat
from cogs.games.monster.outlook import gain, monsters_after, worths
from cogs.games.monster.panel import card_button, card_code, held_code, screen
from cogs.games.monster.scores import what_a_kind_scores
from cogs.games.monster.words import card_name, hand_in_full, hand_line, lettered, monster_line, whole_prize
from cogs.ui.phrases import capital, closing_line, paragraph, score_change
from cogs.ui.screens import Cast, Choice, Row, Screen
from cogs.ui.steps import CONFIRMED, Trail, back, code_of, confirm, in_rows
from render.kit.prompt import Prompt
from render.marks import LETTER_EMOJI
from render.monster.focus import KIND_EMOJI, Focus
from render.monster.words import slot_name

Use = Play | Discard


def move_code(view: DayView, move: Move) -> str:
    """The code of a draw, or of the Confirm step of a play or a discard."""
    if isinstance(move, Use):
        return code_of(held_code(view.hand, view.hand.index(move.card)), _use_code(move))
    return f"take-{card_code(move.card)}" if isinstance(move, TakeDiscard) else "deck"


def _use_code(use: Use) -> str:
    return str(use.slot.value) if isinstance(use, Play) else "discard"


class DayPanel:
    def __init__(self, view: DayView, seat: Seat, cast: Cast) -> None:
        self.view, self.seat, self.cast = view, seat, cast
        self.monster = view.monsters[seat]
        self.moves = day_moves(view)

    def press(self, trail: Trail) -> Screen | Move:
        view = self.view
        if not self.moves:
            return self._resting()
        if not view.has_drawn:
            return trail.pick({move_code(view, move): move for move in self.moves}) if trail else self._draw()
        if not trail:
            return self._which_card()
        usable = [index for index, card in enumerate(view.hand) if self._uses(card)]
        index = trail.pick({held_code(view.hand, index): index for index in usable})
        held, uses = held_code(view.hand, index), self._uses(view.hand[index])
        if not trail and len(uses) > 1:
            return self._where(held, uses)
        use = trail.pick({_use_code(use): use for use in uses}) if trail else uses[0]
        if trail.takes(CONFIRMED):
            return use
        buttons = [confirm(code_of(held, _use_code(use))), back(held if len(uses) > 1 else "")]
        return self._ghost(use, buttons) if isinstance(use, Play) else self._discarding(use.card, buttons)

    def _uses(self, card: Card) -> list[Use]:
        return [move for move in self.moves if isinstance(move, Use) and move.card == card]

    def _screen(self, heading: str, focus: Focus, rows: Sequence[Row], tip: str, prompt: Prompt) -> Screen:
        text = paragraph(heading, monster_line(self.monster), hand_line(self.view.hand))
        return screen(self.view, self.cast, text, focus, rows, tip, prompt)

    def _resting(self) -> Screen:
        view = self.view
        if view.result:
            text = paragraph(closing_line(view.result, self.seat, self.cast), monster_line(self.monster))
            return screen(view, self.cast, text, Focus(), [], "The last post shows how everyone scored.")
        tip = f"Aim for five parts of one kind: that whole monster {whole_prize(view.rules)}."
        text = paragraph(hand_in_full(view.hand), monster_line(self.monster))
        return screen(view, self.cast, text, Focus(), [], tip)

    def _draw(self) -> Screen:
        view = self.view
        buttons = [Choice("Draw from the deck", move_code(view, DrawFromDeck()), "🎴", "main")]
        offer = "Draw a surprise from the deck."
        for move in self.moves:
            if isinstance(move, TakeDiscard):
                label = f"Take the {move.card.kind.title()} {move.card.part}"
                buttons.append(Choice(label, move_code(view, move), KIND_EMOJI[move.card.kind], "main"))
                offer = f"Draw a surprise from the deck, or take the discarded {card_name(move.card)}."
        heading = f"☀️ **Turn {view.lap} of {view.rules.day_turns} today: take a card.**\n{offer}"
        by_most = " or ".join(kind.title() for kind in BY_MOST)
        tip = f"Collect one kind, or have the most {by_most} parts. Even one can be the most!"
        return self._screen(heading, Focus(), [buttons], tip, Prompt("Take a card"))

    def _which_card(self) -> Screen:
        hand = self.view.hand
        buttons = [
            card_button(hand, index, held_code(hand, index), bool(self._uses(card)))
            for index, card in enumerate(hand)
        ]
        may_discard = any(isinstance(move, Discard) for move in self.moves)
        task = "Pick a card to play or discard." if may_discard else "Pick a card for an empty slot."
        tip = (
            "You can play over a part of your monster, or discard to keep the monster as it is."
            if may_discard
            else "Empty slots must be filled first. You'll see how a card looks before it is played."
        )
        heading = f"You got the {card_name(hand[-1])}. **{task}**"
        text = paragraph(heading, monster_line(self.monster))  # The buttons are the hand.
        return screen(
            self.view, self.cast, text, Focus(), in_rows(buttons, 4), tip, Prompt(task.removesuffix("."))
        )

    def _where(self, held: str, uses: list[Use]) -> Screen:
        card, plays = uses[0].card, [use for use in uses if isinstance(use, Play)]
        buttons = [
            Choice(self._place_label(play), code_of(held, _use_code(play)), LETTER_EMOJI[play.slot], "main")
            for play in plays
        ]
        if Discard(card) in uses:
            buttons.append(Choice("Discard it", code_of(held, _use_code(Discard(card))), "🗑️"))
        focus = Focus(card=card, offered=tuple((self.seat, play.slot) for play in plays))
        tip = "The letters match the picture. Each button shows the change in your score."
        heading = f"**Where does the {card_name(card)} go?**"
        return self._screen(heading, focus, [buttons, [back()]], tip, Prompt("Where does it go?"))

    def _place_label(self, play: Play) -> str:
        covered = card_at(self.monster, play.slot)
        place = f"Replace {card_name(covered)}" if covered else capital(slot_name(play.slot))
        return f"{place} ({gain(self.view, self.seat, play):+})"

    def _ghost(self, play: Play, buttons: list[Choice]) -> Screen:
        view, kind = self.view, play.card.kind
        after, covered = monsters_after(view, self.seat, play), card_at(self.monster, play.slot)
        whole = f"🎉 **A whole monster!** It {whole_prize(view.rules)}." if is_whole(after[self.seat]) else ""
        breaks = "⚠️ This breaks up your whole monster!" if is_whole(self.monster) else ""
        heading = paragraph(
            f"**Play the {card_name(play.card)} as your {lettered(play.slot)}?**",
            f"The {card_name(covered)} there is discarded." if covered else "",
            what_a_kind_scores(view, after, self.seat, kind),
            self._score_change(after),
            whole or breaks,
        )
        tip = (
            "Points are counted at dawn, so other players' moves and the Night's swaps can still change them."
        )
        prompt = (
            Prompt("Break up your whole monster?", is_warning=True)
            if breaks and not whole
            else Prompt("Play it here?")
        )
        return self._screen(heading, Focus(card=play.card, slot=play.slot), [buttons], tip, prompt)

    def _score_change(self, after: tuple[Monster, ...]) -> str:
        view = self.view
        return score_change(
            worths(view, view.monsters), worths(view, after), self.seat, "Your monster's worth"
        )

    def _discarding(self, card: Card, buttons: list[Choice]) -> Screen:
        heading = f"**Discard the {card_name(card)}?**\n{self._score_change(self.view.monsters)}"
        tip = "It goes face up on the discards, where the next player may take it."
        return self._screen(heading, Focus(card=card, discarding=True), [buttons], tip, Prompt("Discard it?"))
