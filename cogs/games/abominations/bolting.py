"""Where bolts go: at the start of a turn, or ahead of it as a plan."""

from collections.abc import Sequence

from bot.games.abominations.creature import Cell
from bot.games.abominations.moves import Bolt, Steal
from bot.games.abominations.views import View
from bot.games.protocol import Refusal, Seat
from bot.wording import layout, say, say_count
from cogs.games.abominations.buttons import cell_code
from cogs.games.abominations.outlook import after
from cogs.games.abominations.panel import Answer, Panel
from cogs.games.abominations.words import tile_title
from cogs.ui.screens import Choice, Menu, Planned, Row, Screen
from cogs.ui.steps import CONFIRMED, MENU_OPTIONS, OUTDATED, Trail, back, code_of, page_turners, pages
from render.abominations.focus import Focus
from render.marks import LETTER_EMOJI

BOLT, PLAN_BOLTS = "bolt", "nuts"  # No longer, or the bits of a huge creature would not fit in a code.


def bolt_code(view: View, seat: Seat, chosen: Sequence[Cell], page: int = 0, verb: str = BOLT) -> str:
    """The chosen tiles are the bits of one number, so that any set of them fits in a code."""
    cells = view.creatures[seat].unbolted
    return code_of(verb, page, f"{sum(1 << cells.index(cell) for cell in chosen):x}")


class BoltPanel(Panel):
    """It opens on a whole choice, which one press accepts and a menu changes."""

    verb = BOLT

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.view.creatures[self.seat].unbolted

    def press(self, trail: Trail) -> Answer:
        if not trail.takes(BOLT):
            return self.suggesting()
        return self.choosing(trail)

    def suggesting(self) -> Screen:
        """The plan, or the tiles that would cost most to lose, or at a table without hints the first."""
        bolts, cells = self.view.bolts[self.seat], list(self.cells)
        planned = [cell for move in self.sight.plan if isinstance(move, Bolt) for cell in move.cells]
        if self.sight.allows_hints:
            cells.sort(key=lambda cell: after(self.view, Steal(self.seat, cell)).totals()[self.seat])
        picked = sorted(cells, key=lambda cell: cell not in planned)[:bolts]
        return self._screen(tuple(cell for cell in self.cells if cell in picked), page=0)

    def choosing(self, trail: Trail) -> Screen | Bolt:
        cells, bolts = self.cells, self.view.bolts[self.seat]
        page = trail.number(pages(len(cells), MENU_OPTIONS))
        # One bit more than there are tiles, since a theft may have taken one since the code was made.
        bits, is_confirmed = trail.bits(len(cells) + 1), trail.takes(CONFIRMED)
        picked = {cell for index, cell in enumerate(cells) if bits >> index & 1}
        while trail and not is_confirmed:
            picked.add(trail.pick({cell_code(cell): cell for cell in self._shown(page)}))
        chosen = tuple(cell for cell in cells if cell in picked)
        if is_confirmed and len(chosen) < bolts and (self.is_in_any_order or self.verb != BOLT):
            raise Refusal(say("You have been robbed again, and have more bolts to place. Pick again!"))
        if bits >> len(cells) or len(chosen) > bolts or (is_confirmed and len(chosen) < bolts):
            raise Refusal(OUTDATED)
        return Bolt(chosen) if is_confirmed else self._screen(chosen, page)

    def _shown(self, page: int) -> tuple[Cell, ...]:
        return self.cells[page * MENU_OPTIONS :][:MENU_OPTIONS]

    def _code(self, chosen: Sequence[Cell], page: int) -> str:
        return bolt_code(self.view, self.seat, chosen, page, self.verb)

    def _screen(self, chosen: tuple[Cell, ...], page: int) -> Screen:
        left, is_plan = self.view.bolts[self.seat] - len(chosen), self.verb != BOLT
        codes = [self._code(chosen, number) for number in pages(len(self.cells), MENU_OPTIONS)]
        go = Choice(
            say("Plan these") if is_plan else say("Bolt these"),
            code_of(codes[page], CONFIRMED),
            "🔩",
            "go",
            foretells=Bolt(chosen),
        )
        controls = [*([] if left else [go]), *([back()] if is_plan else [])]
        if left:
            text = layout(
                "🔩 **{}**",
                say_count("Pick {count} more tile to bolt.", "Pick {count} more tiles to bolt.", left),
            )
        else:
            text = layout(
                "🔩 **{}**",
                say_count("Bolt {count} tile as shown?", "Bolt {count} tiles as shown?", len(chosen)),
            )
        turners = page_turners(codes, page)
        if turners and any(cell not in self._shown(page) for cell in chosen):
            turners.append(Choice(say("Clear"), self._code((), page), "🧹"))
        focus = Focus(on=self.seat, step="bolt", spots=self._shown(page), chosen=chosen)
        rows = [self._menu(chosen, page), turners, controls]
        return self.screen(text, rows, say("A bolted tile can never be stolen."), focus)

    def _menu(self, chosen: tuple[Cell, ...], page: int) -> Row:
        """A pick replaces this page's share of the choice."""
        shown, creature = self._shown(page), self.view.creatures[self.seat]
        elsewhere = [cell for cell in chosen if cell not in shown]
        most = min(len(shown), self.view.bolts[self.seat] - len(elsewhere))
        options = [
            Choice(tile_title(creature.at[cell].tile), cell_code(cell), letter)
            for cell, letter in zip(shown, LETTER_EMOJI, strict=False)
        ]
        code, fewest = code_of(self._code(elsewhere, page), ""), most if shown == self.cells else 1
        return (
            Menu(say("Pick other tiles…") if chosen else say("Pick tiles…"), code, options, fewest, most)
            if most
            else []
        )


class BoltPlanPanel(BoltPanel):
    verb = PLAN_BOLTS

    def press(self, trail: Trail) -> Answer:
        step = self.choosing(trail) if trail else self.suggesting()
        return Planned(step) if isinstance(step, Bolt) else step
