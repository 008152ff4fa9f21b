"""The steps that use tiles: play or pass, then discard."""

from bot.games.abominations.creature import Cell, Creature
from bot.games.abominations.legal import can_be_stolen
from bot.games.abominations.moves import Discard, Move, Pass, Play
from bot.games.abominations.tiles import Tile
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from cogs.games.abominations.outlook import (
    after,
    ending_warning,
    ghost_of,
    is_last_turn,
    last_turn_notice,
    score_report,
)
from cogs.games.abominations.panel import (
    Panel,
    asking,
    cell_code,
    page_of,
    spot_key,
    spot_rows,
    tile_button,
    tile_code,
)
from cogs.games.abominations.words import directions, hand_line, pile_lines, pile_name, spot_name, whose
from cogs.ui.phrases import capital, paragraph
from cogs.ui.screens import Choice, Row, Screen
from cogs.ui.steps import CONFIRMED, MENU_OPTIONS, Trail, back, code_of, confirm, in_rows, page_turners, pages
from render.abominations.focus import Focus
from render.abominations.words import awards_to_come, tile_name
from render.kit.prompt import Prompt
from render.marks import LETTER_EMOJI
from render.words import counted

PLAY, PASS, DISCARD = "play", "pass", "discard"
TILES_A_ROW = 4

Fits = dict[
    Seat, dict[Cell, list[int]]
]  # A tile's legal turns, by creature and spot; one's own creature first.


def build_code(move: Play | Pass | Discard) -> str:
    """The code of a discard, or of the Confirm step of a play or a pass."""
    if isinstance(move, Play):
        return code_of(PLAY, tile_code(move.tile), move.on, cell_code(move.cell), move.turns)
    return code_of(DISCARD, tile_code(move.tile), move.pile) if isinstance(move, Discard) else PASS


def _can_be_stolen_from(view: View, creature: Creature) -> bool:
    rules = view.rules
    has_loot = any(can_be_stolen(creature, cell, rules) for cell in creature.unbolted)
    return has_loot and bool(rules.die.steal or rules.die.go_mad)


class PlayPanel(Panel):
    """A picked tile shows at once as a ghost, which the other buttons move until it is confirmed."""

    def press(self, trail: Trail) -> Screen | Move:
        fits: dict[Tile, Fits] = {}
        for move in self.moves:
            if isinstance(move, Play):
                fits.setdefault(move.tile, {}).setdefault(move.on, {}).setdefault(move.cell, []).append(
                    move.turns
                )
        if Pass() in self.moves and trail.takes(PASS):
            return Pass() if trail.takes(CONFIRMED) else self._passing(by_choice=bool(fits))
        if not trail.takes(PLAY):
            return self._which_tile(fits) if fits else self._passing(by_choice=False)
        tile = trail.pick({tile_code(tile): tile for tile in fits})
        owners = list(fits[tile])
        on = trail.number(owners) if trail else owners[0]
        spots = fits[tile][on]
        cell = trail.pick({cell_code(cell): cell for cell in spots}) if trail else next(iter(spots))
        play = Play(tile, on, cell, trail.number(spots[cell]) if trail else spots[cell][0])
        return play if trail.takes(CONFIRMED) else self._ghost(play, fits[tile])

    def _which_tile(self, fits: dict[Tile, Fits]) -> Screen:
        hand = self.view.hand
        buttons = [
            tile_button(tile, index, code_of(PLAY, tile_code(tile)), tile in fits)
            for index, tile in enumerate(hand)
        ]
        passing = [Choice("Pass", PASS, "⏭️")] if Pass() in self.moves else []
        misfits = "" if len(fits) == len(hand) else " Gray ones fit nowhere."
        text = paragraph(
            f"**Pick a tile to play.**{misfits}", last_turn_notice(self.view), self.hand_in_full()
        )
        tip = "Tiles join end to end. A tile with 1 end closes a limb off; one with more lets it grow."
        return self.screen(
            text, [*in_rows(buttons, TILES_A_ROW), passing], tip, Prompt("Pick a tile to play")
        )

    def _passing(self, by_choice: bool) -> Screen:
        heading = (
            "**Pass, and play no tile?**" if by_choice else "**None of your tiles fits, so you must pass.**"
        )
        ending = ending_warning(self.view, self.seat)
        text = paragraph(heading, ending, hand_line(self.view.hand))
        tip = "Passing leaves every creature as it is."
        prompt = asking("Pass?" if by_choice else "Nothing fits: pass.", bool(ending))
        return self.screen(text, [[confirm(PASS), back()] if by_choice else [confirm(PASS)]], tip, prompt)

    def _ghost(self, play: Play, fits: Fits) -> Screen:
        creature, cells = self.view.creatures[play.on], list(fits[play.on])
        page, letter = divmod(cells.index(play.cell), MENU_OPTIONS)
        shown, held = page_of(cells, page), code_of(PLAY, tile_code(play.tile))
        here = code_of(held, play.on)
        names = {cell: spot_name(creature, cell) for cell in shown}
        rows: list[Row] = (
            spot_rows("Move it to another spot", here, names, play.cell) if len(cells) > 1 else []
        )
        rows.append([self.creature_button(on, code_of(held, on), "Try on") for on in fits if on != play.on])
        controls = [confirm(build_code(play))]
        turns = fits[play.on][play.cell]
        if len(turns) > 1:
            following = turns[(turns.index(play.turns) + 1) % len(turns)]
            controls.append(Choice("Turn", code_of(here, cell_code(play.cell), following), "🔄"))
        firsts = [cells[number * MENU_OPTIONS] for number in pages(len(cells), MENU_OPTIONS)]
        controls += page_turners([code_of(here, cell_code(cell)) for cell in firsts], page)
        later = after(self.view, play)
        ending = ending_warning(later, self.seat)
        text = paragraph(
            ""
            if self.seat in fits or self.view.rules.play_on == "own"
            else "It doesn't fit your own creature.",
            f"**Play the {tile_name(play.tile)} on {whose(play.on, self.seat, self.cast)} creature?**",
            f"Spot {LETTER_EMOJI[letter]}, {names[play.cell]}, with {directions(ghost_of(play).ends)}.",
            self._consequences(play, later, ending),
            spot_key("Spots", names) if len(cells) > 1 else "",
        )
        tip = "Nothing is played until you press Confirm."
        tip += " A letter moves the tile to that spot." if len(cells) > 1 else ""
        focus = Focus(on=play.on, tile=play.tile, spots=shown, ghost=ghost_of(play))
        prompt = asking("Play it here?", bool(ending))
        return self.screen(text, [*rows, [*controls, back()]], tip, prompt, focus)

    def _consequences(self, play: Play, later: View, ending: str) -> str:
        before, grown = self.view.creatures[play.on], later.creatures[play.on]
        rejoined = len(grown.body) - len(before.body) - 1
        shape = f"That leaves {counted(len(grown.loose_ends), 'loose end')}."
        if grown.is_complete:
            shape = "🔒 **This completes the creature:** no more tiles will fit on it."
            if not ending and _can_be_stolen_from(later, grown):
                shape += " A theft can open it again."
            if not ending and awards_to_come(later):
                shape += f" The game ends after {counted(later.awards_needed, 'more 🏆 Award')}."
        return paragraph(
            f"It joins {counted(rejoined, 'cut-off tile')} back on!" if rejoined else "",
            shape,
            score_report(self.view, later, self.seat),
            ending,
        )


class DiscardPanel(Panel):
    def press(self, trail: Trail) -> Screen | Move:
        discards = [move for move in self.moves if isinstance(move, Discard)]
        if not trail.takes(DISCARD):
            return self._which_tile()
        tile = trail.pick({tile_code(move.tile): move.tile for move in discards})
        onto = {str(move.pile): move for move in discards if move.tile == tile}
        return trail.pick(onto) if trail else self._which_pile(tile, list(onto.values()))

    def _which_tile(self) -> Screen:
        hand, limit = self.view.hand, self.view.rules.hand_limit
        buttons = [tile_button(tile, n, code_of(DISCARD, tile_code(tile))) for n, tile in enumerate(hand)]
        heading = f"🗑️ **Pick a tile to discard.** You hold {len(hand)} and may keep {limit}."
        tip = "Discards go face up on the piles, where anyone can take them later."
        text, rows = paragraph(heading, self.hand_in_full()), in_rows(buttons, TILES_A_ROW)
        return self.screen(text, rows, tip, Prompt("Pick a tile to discard"))

    def _which_pile(self, tile: Tile, discards: list[Discard]) -> Screen:
        view = self.view
        buttons = [
            Choice(capital(pile_name(move.pile)), build_code(move), LETTER_EMOJI[move.pile], "main")
            for move in discards
        ]
        last = is_last_turn(view) and len(view.hand) == view.rules.hand_limit + 1
        text = paragraph(
            f"🗑️ **Which pile does the {tile_name(tile)} go on?**",
            *pile_lines(view),
            "🏁 **This ends the game:** everyone has had all their turns." if last else "",
            hand_line(view.hand),
        )
        tip = "It covers the pile's top tile, so you can hide one that a rival wants."
        prompt = asking("Onto which pile?", last)
        return self.screen(text, [buttons, [back()]], tip, prompt, Focus(on=self.seat, tile=tile))
