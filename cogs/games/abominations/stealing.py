"""The steps of a theft, and of the bolts that guard against the next."""

from collections.abc import Sequence

from bot.games.abominations.creature import Cell
from bot.games.abominations.moves import Bolt, Move, Steal
from bot.games.abominations.views import View
from bot.games.protocol import Refusal, Seat
from cogs.games.abominations.outlook import after, last_turn_notice, score_report, some_of
from cogs.games.abominations.panel import SPOT_BUTTONS, Panel, cell_code, page_of, spot_key, spot_rows
from cogs.games.abominations.words import hand_line, tile_facts
from cogs.ui.phrases import capital, paragraph
from cogs.ui.screens import Choice, Menu, Row, Screen
from cogs.ui.steps import (
    CONFIRMED,
    MENU_OPTIONS,
    OUTDATED,
    Trail,
    back,
    code_of,
    confirm,
    in_rows,
    page_turners,
    pages,
)
from render.abominations.focus import Focus
from render.abominations.words import tile_name
from render.kit.prompt import Prompt
from render.marks import LETTER_EMOJI
from render.words import counted

STEAL, BOLT, PAGE = "steal", "bolt", "page"
NAMED_BUTTONS = 4  # More names than that would push the picture out of sight on a phone.


def steal_code(theft: Steal) -> str:
    """The code of the theft's Confirm step."""
    return code_of(STEAL, theft.victim, cell_code(theft.cell))


def bolt_code(view: View, chosen: Sequence[Cell], page: int = 0) -> str:
    """The chosen tiles are the bits of one number, so that any set of them fits in a code."""
    cells = view.creatures[view.to_play].unbolted
    return code_of(BOLT, page, f"{sum(1 << cells.index(cell) for cell in chosen):x}")


class StealPanel(Panel):
    def press(self, trail: Trail) -> Screen | Move:
        loot: dict[Seat, list[Cell]] = {}
        for move in self.moves:
            if isinstance(move, Steal):
                loot.setdefault(move.victim, []).append(move.cell)
        if not trail.takes(STEAL):
            if len(self.moves) == 1 and isinstance(self.moves[0], Steal):
                return self._stealing(self.moves[0], page=0)
            return self._which_tile(loot, next(iter(loot)), page=0)
        victim = trail.number(list(loot))
        if trail.takes(PAGE):
            return self._which_tile(loot, victim, trail.number(pages(len(loot[victim]), MENU_OPTIONS)))
        theft = Steal(victim, trail.pick({cell_code(cell): cell for cell in loot[victim]}))
        page = loot[victim].index(theft.cell) // MENU_OPTIONS
        return theft if trail.takes(CONFIRMED) else self._stealing(theft, page)

    def _which_tile(self, loot: dict[Seat, list[Cell]], victim: Seat, page: int) -> Screen:
        creature, shown = self.view.creatures[victim], page_of(loot[victim], page)
        names = {cell: tile_name(creature.at[cell].tile) for cell in shown}
        rivals = [self.creature_button(seat, _page_code(seat, 0), "Rob") for seat in loot if seat != victim]
        codes = [_page_code(victim, number) for number in pages(len(loot[victim]), MENU_OPTIONS)]
        prompt, here = Prompt("Pick a tile to steal"), code_of(STEAL, victim)
        named = [
            Choice(capital(name), code_of(here, cell_code(cell)), LETTER_EMOJI[index], "main")
            for index, (cell, name) in enumerate(names.items())
        ]
        spots = [named] if len(named) <= NAMED_BUTTONS else spot_rows(prompt.words, here, names)
        rows = [*spots, rivals, page_turners(codes, page)]
        otherwise = ", or rob someone else" if rivals else ""
        text = paragraph(
            f"{self.rolled()}🧤 **Pick a tile to steal from {self.cast.names[victim]}**{otherwise}.",
            last_turn_notice(self.view),
            spot_key("Their tiles", names) if len(names) > NAMED_BUTTONS else "",
            hand_line(self.view.hand),
        )
        tip = "The tile goes into your hand. You'll see what the theft does before you confirm it."
        return self.screen(text, rows, tip, prompt, Focus(on=victim, spots=shown))

    def _stealing(self, theft: Steal, page: int) -> Screen:
        view, name = self.view, self.cast.names[theft.victim]
        creature = view.creatures[theft.victim]
        tile, severed = creature.at[theft.cell].tile, creature.severed_by_losing(theft.cell)
        lost = [tile_name(placed.tile) for placed in creature.tiles if placed.cell in severed]
        cut = f"✂️ This cuts off {counted(len(lost), 'more tile')}: {some_of(lost)}."
        bolts, is_only = view.rules.bolts_per_steal, len(self.moves) == 1
        text = paragraph(
            f"{self.rolled()}There is only one tile to take." if is_only else "",
            last_turn_notice(view) if is_only else "",
            f"🧤 **Steal the {tile_name(tile)} from {name}?** It has {tile_facts(tile, view.awards)}.",
            cut if lost else "Nothing else is cut off.",
            score_report(view, after(view, theft), self.seat),
            f"They get {counted(bolts, 'bolt')} to guard other tiles." if bolts else "",
            hand_line(view.hand),
        )
        tip = "Tiles cut off from the Torso turn gray, and score nothing until the gap is filled."
        buttons = [confirm(steal_code(theft)), *([] if is_only else [back(_page_code(theft.victim, page))])]
        focus = Focus(on=theft.victim, chosen=(theft.cell,))
        return self.screen(text, [buttons], tip, Prompt("Steal this tile?"), focus)


def _page_code(victim: Seat, page: int) -> str:
    return code_of(STEAL, victim, PAGE, page)


class BoltPanel(Panel):
    """Tiles are ticked and unticked, over as many pages as it takes, and bolted in one move."""

    def press(self, trail: Trail) -> Screen | Move:
        cells, bolts = self.view.creatures[self.seat].unbolted, self.view.bolts[self.seat]
        if not trail.takes(BOLT):
            return self._choosing(cells, (), page=0)
        page, bits = trail.number(pages(len(cells), MENU_OPTIONS)), trail.bits(len(cells))
        picked = {cell for index, cell in enumerate(cells) if bits >> index & 1}
        confirmed = trail.takes(CONFIRMED)
        while trail and not confirmed:
            picked.add(trail.pick({cell_code(cell): cell for cell in page_of(cells, page)}))
        chosen = tuple(cell for cell in cells if cell in picked)
        if len(chosen) > bolts or (confirmed and Bolt(chosen) not in self.moves):
            raise Refusal(OUTDATED)
        return Bolt(chosen) if confirmed else self._choosing(cells, chosen, page)

    def _choosing(self, cells: tuple[Cell, ...], chosen: tuple[Cell, ...], page: int) -> Screen:
        view, shown = self.view, page_of(cells, page)
        bolts = view.bolts[self.seat]
        left = bolts - len(chosen)
        codes = [bolt_code(view, chosen, number) for number in pages(len(cells), MENU_OPTIONS)]
        controls = [
            *([] if left else [confirm(codes[page])]),
            *page_turners(codes, page),
            *([back()] * bool(chosen)),
        ]
        task = (
            f"Pick {counted(left, 'more tile' if chosen else 'tile')} to bolt down."
            if left
            else "Bolt these down?"
        )
        text = paragraph(
            f"🔩 **{task}** A bolted tile can never be stolen.",
            f"Picked: {some_of([self._name(cell) for cell in chosen])}." if chosen else "",
            hand_line(view.hand),
        )
        choices = self._buttons if len(cells) <= SPOT_BUTTONS else self._menu
        tip = "You get bolts when you are robbed. Guard the tiles that score, or that hold others on."
        focus = Focus(on=self.seat, spots=shown, chosen=chosen)
        return self.screen(
            text, [*choices(shown, chosen, page), controls], tip, Prompt(task.removesuffix(".")), focus
        )

    def _name(self, cell: Cell) -> str:
        return tile_name(self.view.creatures[self.seat].at[cell].tile)

    def _buttons(self, shown: tuple[Cell, ...], chosen: tuple[Cell, ...], page: int) -> Sequence[Row]:
        spent = len(chosen) == self.view.bolts[self.seat]
        buttons = [
            Choice(
                ("🔩 " if cell in chosen else "") + capital(self._name(cell)),
                bolt_code(self.view, list(set(chosen) ^ {cell}), page),
                LETTER_EMOJI[index],
                "main" if cell in chosen else "plain",
                disabled=spent and cell not in chosen,
            )
            for index, cell in enumerate(shown)
        ]
        return in_rows(buttons)

    def _menu(self, shown: tuple[Cell, ...], chosen: tuple[Cell, ...], page: int) -> Sequence[Row]:
        """A pick replaces this page's share of the choice."""
        elsewhere = [cell for cell in chosen if cell not in shown]
        most = min(len(shown), self.view.bolts[self.seat] - len(elsewhere))
        options = [
            Choice(capital(self._name(cell)), cell_code(cell), LETTER_EMOJI[index], selected=cell in chosen)
            for index, cell in enumerate(shown)
        ]
        code = code_of(bolt_code(self.view, elsewhere, page), "")
        return [Menu(f"Pick up to {counted(most, 'tile')}", code, options, 0, most)] if most else []
