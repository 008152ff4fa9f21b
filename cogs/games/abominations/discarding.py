"""The discard step, for whoever did not discard with their play."""

from bot.games.abominations.legal import discard_piles
from bot.games.abominations.moves import Discard
from bot.games.abominations.tiles import Tile
from bot.games.abominations.views import View
from bot.games.protocol import Refusal
from bot.wording import altered, layout, say
from cogs.games.abominations.buttons import buttons_or_menu, in_lines, numbered, tile_code
from cogs.games.abominations.panel import Answer, Panel
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice, Screen
from cogs.ui.steps import ROW_BUTTONS, Trail, back, code_of
from render.abominations.focus import Focus
from render.abominations.words import design_name, tile_name
from render.marks import LETTER_EMOJI, LETTERS

DISCARD, ONTO = "discard", "onto"
_BUTTON_LINES = 3  # A larger hand takes two rows of the picture, and leaves room only for a menu.
_NAME_LETTERS = 10
_TIP = say("Anyone can take a discard.")


def default_pile(view: View) -> int:
    """The smallest, so that no pile grows too deep to search on one screen."""
    return min(discard_piles(view), key=lambda pile: view.piles[pile].size)


def discard_code(move: Discard) -> str:
    return code_of(DISCARD, tile_code(move.tile), move.pile)


def _short_name(tile: Tile) -> str:
    """The rows are laid out for the English, so a much longer name is cut. The picture shows the tile."""
    name = design_name(tile)
    most = max(len(name), _NAME_LETTERS)
    return altered(name, lambda words: words if len(words) <= most else words[: most - 1] + "…")


class DiscardPanel(Panel):
    """One press a tile: the screen names the pile. At a table without Undo, the pile is asked as a check."""

    def press(self, trail: Trail) -> Answer:
        if trail.takes(ONTO):
            return self._which_tile(self._read_pile(trail))
        if not trail.takes(DISCARD):
            return self._which_tile(default_pile(self.view))
        tile = trail.pick({tile_code(tile): tile for tile in self.view.hand})
        return Discard(tile, self._read_pile(trail)) if trail else self._which_pile(tile)

    def _read_pile(self, trail: Trail) -> int:
        pile = trail.number(range(len(self.view.piles)))
        if pile not in discard_piles(self.view):
            digger = self.cast.names[self.view.diggers[pile]]
            raise Refusal(say("{name} is digging through that pile. Pick another!", name=digger))
        return pile

    def _ending(self) -> str:
        is_last = self.view.is_last_turn and len(self.view.hand) == self.view.rules.hand_limit + 1
        return (
            layout("🏁 {}", say("**This ends the game:** everyone has had all their turns."))
            if is_last
            else ""
        )

    def _focus(self) -> Focus:
        return Focus(on=self.seat, step="discard", new=self.new_tiles())

    def _which_tile(self, pile: int) -> Screen:
        hand, piles, at_once = self.view.hand, list(discard_piles(self.view)), self.sight.allows_undo
        choices = [
            Choice(
                _short_name(tile),
                discard_code(Discard(tile, pile)) if at_once else code_of(DISCARD, tile_code(tile)),
                number,
                "main",
            )
            for tile, number in numbered(hand).items()
        ]
        if at_once and piles[1:]:
            following = piles[(piles.index(pile) + 1) % len(piles)]
            choices.append(
                Choice(say("Use pile {pile}", pile=LETTERS[following]), code_of(ONTO, following), "🔀")
            )
        question = (
            say("Discard a tile onto pile {pile}.", pile=LETTERS[pile])
            if at_once
            else say("Pick a tile to discard.")
        )
        rows = buttons_or_menu(
            say("Discard a tile…"), choices, _BUTTON_LINES if len(hand) <= ROW_BUTTONS else 1
        )
        return self.screen(paragraph(layout("🗑️ **{}**", question), self._ending()), rows, _TIP, self._focus())

    def _which_pile(self, tile: Tile) -> Screen:
        buttons = [
            Choice(
                say("Pile {pile}", pile=LETTERS[pile]),
                discard_code(Discard(tile, pile)),
                LETTER_EMOJI[pile],
                "main",
            )
            for pile in discard_piles(self.view)
        ]
        text = paragraph(
            layout("🗑️ **{}**", say("Which pile does the {tile} go on?", tile=tile_name(tile))), self._ending()
        )
        return self.screen(text, [*in_lines([*buttons, back()])], _TIP, self._focus())
