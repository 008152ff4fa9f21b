"""Inside a dug pile: the tiles to keep, and on request the order of the rest."""

from more_itertools import unique_everseen

from bot.games.abominations.moves import Move, PutBack, Unearth
from bot.games.abominations.state import Digging, Phase
from bot.games.protocol import Refusal
from bot.wording import layout, say
from cogs.games.abominations.buttons import WHOLE_CODES, tile_code
from cogs.games.abominations.panel import Answer, Panel
from cogs.games.abominations.words import tile_facts, tile_title
from cogs.ui.screens import Choice, Menu, Moves, Screen
from cogs.ui.steps import OUTDATED, Trail, back, code_of, page_turners, pages
from render.abominations.focus import DIG_PAGE, Focus, dig_page
from render.marks import NUMBER_EMOJI

PAGE, RESTACK = "page", "restack"
KEEP, KEEP_AND_RESTACK = "keep", "sort"  # Each is followed by the tiles.


def sift_code(move: Unearth | PutBack) -> str:
    if isinstance(move, Unearth):
        return f"keep-{tile_code(move.tile)}"
    return f"stack-{tile_code(move.tile)}" if move.tile else "stack-rest"


class SiftPanel(Panel):
    """Both tiles are one pick from a menu, and the rest go back as they lay unless the digger asks."""

    @property
    def digging(self) -> Digging:
        assert self.view.digging is not None
        return self.view.digging

    def press(self, trail: Trail) -> Answer:
        is_keeping = self.view.phase is Phase.UNEARTH
        if is_keeping and trail.takes(KEEP):
            return self._keep(trail, restacks=False)
        if is_keeping and trail.takes(KEEP_AND_RESTACK):
            return self._keep(trail, restacks=True)
        restacks, page = is_keeping and trail.takes(RESTACK), 0
        if trail.takes(PAGE):
            page = trail.number(self._pages())
        elif trail:
            return trail.pick({sift_code(m): m for m in self.moves if isinstance(m, Unearth | PutBack)})
        return self._keeping(page, restacks) if is_keeping else self._restacking(page)

    def _pages(self) -> range:
        return pages(len(self.digging.rest), DIG_PAGE)

    def _has_an_order(self) -> bool:
        return len(self.digging.rest) - self.view.tiles_due > 1

    def _codes(self) -> list[str]:
        """One for each tile of the pile. A copy is counted, so that a menu can offer both."""
        rest = self.digging.rest
        return [tile_code(tile) + f".{rest[:index].count(tile)}" for index, tile in enumerate(rest)]

    def _keep(self, trail: Trail, restacks: bool) -> Moves:
        left, moves = dict(zip(self._codes(), self.digging.rest, strict=True)), list[Move]()
        while trail or not moves:
            moves.append(Unearth(left.pop(trail.pick({code: code for code in left}))))
        if len(moves) > self.view.tiles_due:
            raise Refusal(OUTDATED)
        is_done = len(moves) == self.view.tiles_due and self._has_an_order() and not restacks
        return Moves([*moves, PutBack(None)] if is_done else moves)

    def _options(self, page: int, codes: list[str]) -> list[Choice]:
        shown = zip(dig_page(self.view, page), codes[page * DIG_PAGE :], NUMBER_EMOJI, strict=False)
        options = [
            Choice(tile_title(tile), code, number, about=tile_facts(tile, self.view.awards))
            for tile, code, number in shown
        ]
        return list(unique_everseen(options, key=lambda option: option.code))

    def _focus(self, page: int) -> Focus:
        return Focus(on=self.seat, step="dig", page=page, new=self.new_tiles())

    def _keeping(self, page: int, restacks: bool) -> Screen:
        due, mode = self.view.tiles_due, [RESTACK] * restacks
        options = self._options(page, self._codes())
        fewest = 1 if len(self._pages()) > 1 else due  # The other tile may be on another page.
        placeholder = say("Keep 2 tiles…") if due > 1 else say("Keep a tile…")
        code = code_of(KEEP_AND_RESTACK if restacks else KEEP, "")
        controls = page_turners([code_of(*mode, PAGE, number) for number in self._pages()], page)
        if restacks:
            controls.append(back(code_of(PAGE, page)))
        elif self._has_an_order():
            controls.append(Choice(say("Restack too"), code_of(RESTACK, PAGE, page), "🔀"))
        text = (
            layout("⛏️ **{}**", say("Pick 2 tiles to keep."))
            if due > 1
            else layout("⛏️ **{}**", say("Pick one more tile to keep."))
        )
        text += " " + say("Then restack the rest.") if restacks else ""
        menu = Menu(placeholder, code, options, fewest, min(due, len(options)))
        return self.screen(text, [menu, controls], say("Nobody else sees these tiles."), self._focus(page))

    def _restacking(self, page: int) -> Screen:
        options = self._options(page, [sift_code(PutBack(tile)) for tile in self.digging.rest])
        question = say("Which tile goes next?") if self.digging.put_back else say("Which tile goes on top?")
        controls = page_turners([code_of(PAGE, number) for number in self._pages()], page)
        rows = [Choice(say("Keep this order"), sift_code(PutBack(None)), "✅", "go"), *controls]
        menu = Menu(say("Put a tile back…"), WHOLE_CODES, options)
        return self.screen(
            layout("⛏️ **{}**", question), [menu, rows], say("Bury what rivals want."), self._focus(page)
        )
