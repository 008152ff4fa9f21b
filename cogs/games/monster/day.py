"""The steps of a Day turn: take a card, then play one."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.monster.cards import Card, card_at, is_whole
from bot.games.monster.day import day_moves
from bot.games.monster.events import AnyEvent
from bot.games.monster.foresight import is_last_turn_of_day, wins_at_once
from bot.games.monster.moves import Discard, Move, Play, TakeDiscard
from bot.games.monster.views import DayView, View
from bot.games.protocol import Seat
from bot.wording import layout, say, say_as
from cogs.games.monster.outlook import SPOILED
from cogs.games.monster.panel import AT_ONCE, card_code, held_cards, held_code, is_decided, screen
from cogs.games.monster.recap import with_news
from cogs.games.monster.spots import DISCARD, Spots, use_code
from cogs.games.monster.symbols import DISCARDS_SYMBOL, Pointer
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice, Row, Screen, Sight, Style
from cogs.ui.steps import Trail, back, code_of, confirm, in_rows
from render.marks import DECK_SYMBOL
from render.monster.focus import Focus
from render.monster.nouns import card_name

ELSEWHERE = "elsewhere"
MOST_BESIDE_A_HINT = 5

Use = Play | Discard


def _use_code(view: DayView, use: Use) -> str:
    return code_of(held_code(view.hand, view.hand.index(use.card)), use_code(use))


def move_code(view: DayView, move: Move) -> str:
    if isinstance(move, Use):
        return code_of(_use_code(view, move), AT_ONCE)
    return f"take-{card_code(move.card)}" if isinstance(move, TakeDiscard) else "deck"


class DayPanel:
    """The panel of a seat whose turn it is."""

    def __init__(self, sight: Sight[View, AnyEvent], view: DayView, seat: Seat) -> None:
        self.sight, self.view, self.seat = sight, view, seat
        self.moves = day_moves(view)
        self.discards = [move for move in self.moves if isinstance(move, Discard)]
        plays = [move for move in self.moves if isinstance(move, Play)]
        self.spots = Spots(sight, view, seat, plays)

    def press(self, trail: Trail) -> Screen | Move:
        view = self.view
        if not view.has_drawn:
            return trail.pick({move_code(view, move): move for move in self.moves}) if trail else self._take()
        if not trail:
            return self._play()
        if self.discards and trail.takes(DISCARD):
            return self._discard()
        if self._other_plays() and trail.takes(ELSEWHERE):
            return self._elsewhere()
        card = trail.pick(held_cards(view.hand))
        if not trail and len(self.spots.by_card.get(card, ())) > 1:
            return self._where(card)
        uses = [move for move in self.moves if isinstance(move, Use) and move.card == card]
        use = trail.pick({use_code(use): use for use in uses})
        # Breaking up a whole monster is never left to one press, Undo or no Undo.
        if is_decided(self.sight, use, trail, is_grave=self.spots.spoils(use)):
            return use
        return self._confirm(use)

    def hint_screen(self, move: Move) -> str:
        """A hint goes on its move's preview where a phone has no room for it, or nobody can read it."""
        if not isinstance(move, Use):
            return ""
        is_previewed = self.sight.is_pictures_only or len(self._play_buttons()) > MOST_BESIDE_A_HINT
        return _use_code(self.view, move) if is_previewed else ""

    def _screen(self, text: str, focus: Focus, rows: Sequence[Row], tip: str) -> Screen:
        focus = with_news(focus, self.sight, self.view)
        return screen(self.view, self.sight, text, focus, rows, tip)

    def _take(self) -> Screen:
        view = self.view
        buttons = [
            Pointer(
                say("Take {card}", card=card_name(move.card)),
                move_code(view, move),
                DISCARDS_SYMBOL,
                "main",
                means=("discards",),
            )
            if isinstance(move, TakeDiscard)
            else Pointer(
                say_as("draw a card from the deck", "Draw"),
                move_code(view, move),
                DECK_SYMBOL,
                "main",
                means=("deck",),
            )
            for move in self.moves
        ]
        question = say("Turn {turn} of {turns}. **Take a card.**", turn=view.lap, turns=view.rules.day_turns)
        text = layout("☀️ {}", say("**Take a card.**") if self.sight.is_pictures_only else question)
        tip = (
            say("Draw a surprise, or take the top discard.")
            if view.top_discard
            else say("Draw a card, then play one.")
        )
        return self._screen(text, Focus(), [buttons], tip)

    def _button(self, label: str, use: Use) -> Choice:
        button = self.spots.card_button(use.card, label, move_code(self.view, use), self._style(use))
        return replace(button, foretells=use, means=self.spots.means(use))

    def _style(self, use: Use) -> Style:
        return "plain" if self.spots.spoils(use) else "main"

    def _card_button(self, card: Card, plays: list[Play]) -> Choice:
        """Picking the best spot for a player would be a hint."""
        if len(plays) > 1 and not self.sight.allows_hints:
            label = layout("{}…", card_name(card))
            return self.spots.card_button(card, label, self.spots.held(card), self._style(plays[0]))
        play = self.spots.first(plays)
        return self._button(self.spots.label(play), play)

    def _other_plays(self) -> list[Play]:
        """Those that the cards' own buttons do not lead to."""
        spots = self.spots
        if not self.sight.allows_hints:
            return []
        return [play for plays in spots.by_card.values() for play in plays if play != spots.first(plays)]

    def _play_buttons(self) -> list[Choice]:
        buttons = [self._card_button(card, plays) for card, plays in self.spots.by_card.items()]
        if self.discards:
            style: Style = "main" if is_whole(self.spots.monster) else "plain"
            buttons.append(Choice(say_as("throw a card away", "Discard…"), DISCARD, "🗑️", style))
        if self._other_plays():
            buttons.append(Choice(say_as("play a card in its other place", "Elsewhere…"), ELSEWHERE, "↔️"))
        return buttons

    def _play(self) -> Screen:
        if is_whole(self.spots.monster) and not self.sight.is_pictures_only:
            text = layout("🎉 {}", say("**Your monster is whole!** {sign} would spoil it.", sign=SPOILED))
        else:
            text = say("**Play a card.**") if self.discards else say("**Fill an empty slot.**")
        return self._screen(
            text, Focus(), in_rows(self._play_buttons()), say("Numbers show the change in your points.")
        )

    def _discard(self) -> Screen:
        buttons = [self._button(card_name(each.card), each) for each in self.discards]
        tip = say("A rival may take it from the discards.")
        return self._screen(
            layout("🗑️ {}", say("**Throw which card away?**")), Focus(), in_rows([*buttons, back()]), tip
        )

    def _elsewhere(self) -> Screen:
        buttons = [self._button(self.spots.label(play), play) for play in self._other_plays()]
        tip = say("The part that you cover is discarded.")
        return self._screen(
            say("**Play a card in its other place.**"), Focus(), in_rows([*buttons, back()]), tip
        )

    def _where(self, card: Card) -> Screen:
        plays = self.spots.by_card[card]
        buttons = [
            self.spots.place_button(play, move_code(self.view, play), self._style(play)) for play in plays
        ]
        text, tip = (
            say("**Where does the {card} go?**", card=card_name(card)),
            say("The part that you cover is discarded."),
        )
        return self._screen(text, Focus(card=card), [[*buttons, back()]], tip)

    def _confirm(self, use: Use) -> Screen:
        view, card = self.view, card_name(use.card)
        if isinstance(use, Discard):
            text, focus = say("**Discard the {card}?**", card=card), Focus(card=use.card, discarding=True)
        else:
            covered = card_at(self.spots.monster, use.slot)
            question = (
                say("**Play the {card} over your {covered}?**", card=card, covered=card_name(covered))
                if covered
                else say("**Play the {card}?**", card=card)
            )
            text, focus = paragraph(question, self.spots.outcome(use)), Focus(card=use.card, slot=use.slot)
        if is_last_turn_of_day(view, self.seat) and not wins_at_once(view, self.seat, use):
            text = paragraph(text, layout("🌙 {}", say("Then Night falls.")))
        buttons = [confirm(_use_code(view, use), use), back()]
        return self._screen(text, focus, [buttons], say("Points are only counted at dawn."))
