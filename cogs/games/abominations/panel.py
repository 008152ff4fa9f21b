"""What the steps of a turn have in common."""

from collections.abc import Sequence
from functools import partial
from zlib import crc32

from bot.games.abominations.creature import Cell
from bot.games.abominations.events import AnyEvent, AwardTurned
from bot.games.abominations.legal import legal_moves
from bot.games.abominations.moves import Move
from bot.games.abominations.rules import Face
from bot.games.abominations.tiles import Tile
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from cogs.games.abominations.words import tile_lines
from cogs.ui.phrases import capital, caption, closing_line, mark, paragraph
from cogs.ui.screens import Cast, Choice, Menu, Row, Screen, Style
from cogs.ui.steps import MENU_OPTIONS, Trail, code_of, in_rows
from render.abominations.focus import Focus
from render.abominations.panel.picture import draw_panel
from render.abominations.words import face_name, prize_name, tile_name
from render.kit.prompt import Prompt
from render.marks import LETTER_EMOJI, LETTERS, NUMBER_EMOJI

SPOT_BUTTONS = 10  # Two rows. More spots than that go in a menu.


def tile_code(tile: Tile) -> str:
    """Names the tile and not its place in a list, so that a code never comes to mean another."""
    return f"{crc32(f'{tile.color} {tile.design}'.encode()):x}"


def cell_code(cell: Cell) -> str:
    return f"{cell.x}_{cell.y}"


def page_of(cells: Sequence[Cell], page: int) -> tuple[Cell, ...]:
    return tuple(cells[page * MENU_OPTIONS : (page + 1) * MENU_OPTIONS])


def asking(question: str, ends_the_game: bool) -> Prompt:
    return Prompt(f"{question} That ends the game!", is_warning=True) if ends_the_game else Prompt(question)


def tile_button(tile: Tile, index: int, code: str, usable: bool = True) -> Choice:
    style: Style = "main" if usable else "plain"
    return Choice(capital(tile_name(tile)), code, NUMBER_EMOJI[index], style, disabled=not usable)


def spot_rows(placeholder: str, here: str, names: dict[Cell, str], current: Cell | None = None) -> list[Row]:
    """A lettered choice for each cell, which adds the cell to the code `here`.

    Buttons show the letter alone, since long labels stack up on a phone and push the picture out of sight.
    `spot_key` gives their names.
    """
    spots = [(cell, capital(name), LETTER_EMOJI[index]) for index, (cell, name) in enumerate(names.items())]
    if len(spots) > SPOT_BUTTONS:
        options = [
            Choice(name, cell_code(cell), letter, selected=cell == current) for cell, name, letter in spots
        ]
        return [Menu(placeholder, code_of(here, ""), options)]
    buttons = [
        Choice("", code_of(here, cell_code(cell)), letter, "main" if cell == current else "plain", name)
        for cell, name, letter in spots
    ]
    return [*in_rows(buttons)]


def spot_key(title: str, names: dict[Cell, str]) -> str:
    lettered = [f"**{letter}** {name}" for letter, name in zip(LETTERS, names.values(), strict=False)]
    return caption(title, lettered) if len(names) <= SPOT_BUTTONS else ""


class Panel:
    """The panel of a seat with nothing to decide. Each step of a turn has its own `press`."""

    def __init__(self, view: View, seat: Seat, cast: Cast, latest: AnyEvent | None) -> None:
        self.view, self.seat, self.cast = view, seat, cast
        self.latest = latest  # The last event that the seat heard.
        self.moves = legal_moves(view)

    def press(self, trail: Trail) -> Screen | Move:
        if self.view.result:
            text = closing_line(self.view.result, self.seat, self.cast)
            return self.screen(text, [], "The last post shows how everyone scored.")
        return self.screen(
            self.hand_in_full(), [], "Each turn you get tiles, play one, and discard any extras."
        )

    def screen(
        self,
        text: str,
        rows: Sequence[Row],
        tip: str,
        prompt: Prompt | None = None,
        focus: Focus | None = None,
    ) -> Screen:
        picture = partial(draw_panel, self.view, self.cast.sitters, focus or Focus(on=self.seat), prompt)
        return Screen(text, picture, [row for row in rows if row], tip)

    def rolled(self) -> str:
        """How the turn came to this step, to go before a heading."""
        roll = self.view.roll
        said = f"🎲 You rolled {face_name(roll)}" if roll and roll is not Face.GO_MAD else ""
        if isinstance(self.latest, AwardTurned):
            prize = f"🏆 **{prize_name(self.latest.award)}** is a new prize to win!\n"
            return f"{said}: {prize}" if said else prize
        return said and f"{said}. "

    def hand_in_full(self) -> str:
        return paragraph("**Your hand:**", *tile_lines(self.view.hand, self.view.awards) or ["empty"])

    def creature_button(self, owner: Seat, code: str, verb: str) -> Choice:
        name = "my creature" if owner == self.seat else self.cast.labels[owner]
        return Choice(f"{verb} {name}", code, mark(owner))
