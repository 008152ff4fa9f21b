"""The steps of a theft."""

from functools import cached_property

from bot.games.abominations.creature import Cell
from bot.games.abominations.legal import can_be_stolen
from bot.games.abominations.moves import Steal
from bot.games.abominations.views import View
from bot.games.protocol import Refusal, Seat
from bot.games.sides import rivals_of
from bot.wording import layout, say, say_count
from cogs.games.abominations.buttons import WHOLE_CODES, cell_code, in_lines, tile_code
from cogs.games.abominations.outlook import change_for, last_turn_notice
from cogs.games.abominations.panel import Answer, Panel
from cogs.games.abominations.words import short_title, tile_facts
from cogs.ui.phrases import mark, paragraph
from cogs.ui.screens import Choice, Menu, Row, Screen
from cogs.ui.steps import CONFIRMED, MENU_OPTIONS, Trail, back, code_of, page_turners, pages
from render.abominations.focus import Focus
from render.abominations.words import tile_name
from render.marks import LETTER_EMOJI

STEAL, PAGE = "steal", "page"
_BUTTON_LINES = 2


def steal_code(view: View, theft: Steal) -> str:
    """The code of the theft's preview. Where a rival may get there first, it also names the tile."""
    code = code_of(STEAL, theft.victim, cell_code(theft.cell))
    tile = view.creatures[theft.victim].at[theft.cell].tile
    return code_of(code, tile_code(tile)) if view.rules.turn_order == "any" else code


def _page_code(victim: Seat, page: int) -> str:
    return code_of(STEAL, victim, PAGE, page)


class StealPanel(Panel):
    @cached_property
    def loot(self) -> dict[Seat, list[Cell]]:
        loot: dict[Seat, list[Cell]] = {}
        for move in self.moves:
            if isinstance(move, Steal):
                loot.setdefault(move.victim, []).append(move.cell)
        return loot

    def page_with(self, theft: Steal) -> str:
        """The code of the screen that offers this theft."""
        if len(self.moves) == 1:
            return ""
        return _page_code(theft.victim, self.loot[theft.victim].index(theft.cell) // MENU_OPTIONS)

    def press(self, trail: Trail) -> Answer:
        if not trail.takes(STEAL):
            if len(self.moves) == 1 and isinstance(self.moves[0], Steal):
                return self._preview(self.moves[0])
            totals = self.view.totals()
            rivals = rivals_of(self.seat, len(totals), self.view.rules.teams)
            return self._which_tile(max(self.loot, key=lambda seat: (seat in rivals, totals[seat])), page=0)
        victim = trail.number([seat for seat in range(len(self.view.creatures)) if seat != self.seat])
        if victim in self.view.guarded:
            raise Refusal(
                say(
                    "A waiting bolt guards {name}'s creature. Rob someone else!", name=self.cast.names[victim]
                )
            )
        if not trail.takes(PAGE):
            theft = self._read_theft(victim, trail)
            return theft if trail.takes(CONFIRMED) else self._preview(theft)
        if victim not in self.loot:
            raise Refusal(
                say("{name} has nothing left to steal. Rob someone else!", name=self.cast.names[victim])
            )
        return self._which_tile(victim, trail.number(pages(len(self.loot[victim]), MENU_OPTIONS)))

    def _read_theft(self, victim: Seat, trail: Trail) -> Steal:
        creature = self.view.creatures[victim]
        if not self.is_in_any_order:
            return Steal(victim, trail.pick({cell_code(cell): cell for cell in self.loot.get(victim, ())}))
        seen = trail.read(), trail.read()
        placed = next(
            (each for each in creature.tiles if (cell_code(each.cell), tile_code(each.tile)) == seen), None
        )
        if placed is None:
            raise Refusal(say("Someone else stole that tile first. Pick another!"))
        if placed.bolted:
            raise Refusal(say("That tile has just been bolted on. Pick another!"))
        if not can_be_stolen(creature, placed.cell, self.view.rules):
            raise Refusal(
                say("That tile now holds others on, and only tips can be stolen here. Pick another!")
            )
        return Steal(victim, placed.cell)

    def _choice(self, theft: Steal, letter: str) -> Choice:
        """It says what the victim would lose."""
        view, creature = self.view, self.view.creatures[theft.victim]
        tile, code = creature.at[theft.cell].tile, steal_code(view, theft)
        title = short_title(tile, [placed.tile for placed in creature.tiles])
        code = code_of(code, CONFIRMED) if self.is_undoable(theft) else code
        return Choice(
            self._with_loss(title, theft),
            code,
            letter,
            "main",
            tile_facts(tile, view.awards),
            foretells=theft,
        )

    def _with_loss(self, label: str, theft: Steal) -> str:
        return layout("{} {}{:+}", label, mark(theft.victim), change_for(self.view, theft, theft.victim))

    def _which_tile(self, victim: Seat, page: int) -> Screen:
        cells = self.loot[victim]
        shown = tuple(cells[page * MENU_OPTIONS :][:MENU_OPTIONS])
        choices = [
            self._choice(Steal(victim, c), letter) for c, letter in zip(shown, LETTER_EMOJI, strict=False)
        ]
        rows: list[Row] = [*in_lines(choices)]
        if len(rows) > _BUTTON_LINES:
            rows = [Menu(say("Steal a tile…"), WHOLE_CODES, choices)]
        others = [
            Choice(say("Rob {name}", name=self.cast.labels[seat]), _page_code(seat, 0), mark(seat))
            for seat in self.loot
            if seat != victim
        ]
        others += page_turners(
            [_page_code(victim, number) for number in pages(len(cells), MENU_OPTIONS)], page
        )
        lines = in_lines(others)
        rows += (
            lines if len(lines) <= _BUTTON_LINES else [Menu(say("Look elsewhere…"), WHOLE_CODES * 2, others)]
        )
        guarded = "".join(mark(seat) for seat in self.view.guarded if seat != self.seat)
        text = paragraph(
            layout("🧤 **{}**", say("Steal a tile from {name}.", name=self.cast.names[victim])),
            layout("-# {}", say("Guarded by bolts: {names}", names=guarded)) if guarded else "",
            last_turn_notice(self.view),
        )
        return self.screen(
            text, rows, say("It goes into your hand."), Focus(on=victim, step="steal", spots=shown)
        )

    def _preview(self, theft: Steal) -> Screen:
        view, code, is_only = self.view, steal_code(self.view, theft), len(self.moves) == 1
        creature = view.creatures[theft.victim]
        tile, severed = creature.at[theft.cell].tile, len(creature.severed_by_losing(theft.cell))
        text = paragraph(
            layout(
                "🧤 **{}**",
                say(
                    "Steal the {tile} from {name}?", tile=tile_name(tile), name=self.cast.names[theft.victim]
                ),
            ),
            say("It's the only tile to take.") if is_only else "",
            layout(
                "✂️ {}",
                say_count("This cuts off {count} more tile.", "This cuts off {count} more tiles.", severed),
            )
            if severed
            else "",
            last_turn_notice(view) if is_only else "",
        )
        label, emoji = (say("Steal it"), "🧤") if self.is_undoable(theft) else (say("Confirm"), "✅")
        go = Choice(self._with_loss(label, theft), code_of(code, CONFIRMED), emoji, "go", foretells=theft)
        row = [go] if is_only else [go, back(self.page_with(theft))]
        focus = Focus(on=theft.victim, step="steal", chosen=(theft.cell,))
        tip = say("Cut-off tiles turn gray and don't score.") if severed else say("It goes into your hand.")
        return self.screen(text, [row], tip, focus)
