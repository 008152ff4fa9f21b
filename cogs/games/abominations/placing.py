"""Trying a tile in place: what the play step and planning ahead have in common."""

from functools import cached_property

from bot.games.abominations.legal import plays
from bot.games.abominations.moves import Play
from bot.games.abominations.tiles import Tile
from bot.games.protocol import MOST_SEATS, Refusal
from bot.wording import layout, say, say_as, say_count, with_commas
from cogs.games.abominations.buttons import WHOLE_CODES, cell_code, numbered, tile_code
from cogs.games.abominations.outlook import Forecasts, after, ghost_of, score_changes
from cogs.games.abominations.panel import Panel
from cogs.games.abominations.words import signed, spot_name
from cogs.ui.phrases import mark
from cogs.ui.screens import Choice, Menu, Row, Style
from cogs.ui.steps import MENU_OPTIONS, OUTDATED, Trail, code_of, page_turners
from render.abominations.focus import Focus
from render.abominations.words import design_name, tile_name
from render.marks import LETTER_EMOJI

SPOTS_A_PAGE = MENU_OPTIONS - (MOST_SEATS - 1) - 2  # The menu also has the other creatures, and two pages.
_NAMED_CHANGES = 4


def placing_code(verb: str, play: Play) -> str:
    return code_of(verb, tile_code(play.tile), play.on, cell_code(play.cell), play.turns)


class PlacingPanel(Panel):
    """A picked tile shows at once as a ghost, which a menu moves and a button rotates."""

    verb: str  # How this panel's codes begin.

    @cached_property
    def fits(self) -> dict[Tile, list[Play]]:
        """Each tile's plays, on one's own creature first."""
        fits: dict[Tile, list[Play]] = {}
        for play in plays(self.view.hand, self.view.creatures, self.seat, self.view.rules):
            fits.setdefault(play.tile, []).append(play)
        return fits

    @cached_property
    def forecasts(self) -> Forecasts:
        return Forecasts(self.view, self.seat)

    def opening(self, options: list[Play]) -> Play:
        """The best spot is advice, so a table without hints gets the first."""
        return self.forecasts.best(options) if self.sight.allows_hints else options[0]

    def read_play(self, trail: Trail) -> Play:
        """A code names a whole play, or only its tile."""
        tile = trail.pick({tile_code(tile): tile for tile in self.view.hand})
        options, on, cell = self.fits.get(tile, []), None, ""
        if trail:
            on, cell, turns = (
                trail.number(range(len(self.view.creatures))),
                trail.read(),
                trail.number(range(4)),
            )
            options = [
                play for play in options if (play.on, cell_code(play.cell), play.turns) == (on, cell, turns)
            ]
        if options:
            return self.opening(options)
        if self.seat == self.view.to_play and not self.is_in_any_order:
            raise Refusal(OUTDATED)
        if on is not None and cell in map(cell_code, self.view.creatures[on].at):
            raise Refusal(say("Someone has just put a tile in that spot. Pick again!"))
        raise Refusal(say("That creature has changed, and the tile no longer fits there. Pick again!"))

    def tile_buttons(self) -> list[Choice]:
        """Each says what its tile scores on the spot where it opens, and whose that is."""
        buttons, hand = [], self.view.hand
        for tile, number in numbered(hand).items():
            label, code = design_name(tile), code_of(self.verb, tile_code(tile))
            if tile in self.fits:
                play = self.opening(self.fits[tile])
                label += f" {self.forecasts.gain(play):+}" + ("" if play.on == self.seat else mark(play.on))
            style: Style = "main" if tile in self.fits else "plain"
            buttons.append(Choice(label, code, number, style, disabled=tile not in self.fits))
        return buttons

    def hand_focus(self) -> Focus:
        """The hand, and the planned tile in its place."""
        misfits = tuple(tile for tile in self.view.hand if tile not in self.fits)
        for play in self.sight.plan:
            if isinstance(play, Play) and play in self.fits.get(play.tile, ()):
                ghost, new = ghost_of(play), self.new_tiles()
                return Focus(on=play.on, tile=play.tile, ghost=ghost, new=new, misfits=misfits)
        return Focus(on=self.seat, new=self.new_tiles(), misfits=misfits)

    def ghost_focus(self, play: Play) -> Focus:
        spots = tuple(each.cell for each in self._pages(play)[self._page(play)])
        return Focus(on=play.on, step="place", tile=play.tile, spots=spots, ghost=ghost_of(play))

    def _pages(self, play: Play) -> list[list[Play]]:
        """A play for each spot on the same creature."""
        firsts = {each.cell: each for each in reversed(self.fits[play.tile]) if each.on == play.on}
        spots = list(reversed(firsts.values()))
        return [spots[first : first + SPOTS_A_PAGE] for first in range(0, len(spots), SPOTS_A_PAGE)]

    def _page(self, play: Play) -> int:
        return next(
            n for n, page in enumerate(self._pages(play)) if any(each.cell == play.cell for each in page)
        )

    def elsewhere(self, play: Play) -> Row:
        """A menu of the tile's other spots, and of the other creatures that it fits."""
        creature, pages, page = self.view.creatures[play.on], self._pages(play), self._page(play)
        options = [
            Choice(
                layout("{} {:+}", spot_name(creature, each.cell), self.forecasts.gain(each)),
                placing_code(self.verb, each),
                letter,
            )
            for letter, each in zip(LETTER_EMOJI, pages[page], strict=False)
            if each.cell != play.cell
        ]
        options += page_turners([placing_code(self.verb, each[0]) for each in pages], page)
        for on in dict.fromkeys(each.on for each in self.fits[play.tile] if each.on != play.on):
            there = self.opening([each for each in self.fits[play.tile] if each.on == on])
            label = (
                say("My creature") if on == self.seat else say("{name}'s creature", name=self.cast.labels[on])
            )
            code = placing_code(self.verb, there)
            options.append(Choice(layout("{} {:+}", label, self.forecasts.gain(there)), code, mark(on)))
        return Menu(say("Move it somewhere else…"), WHOLE_CODES, options) if options else []

    def rotate(self, play: Play) -> list[Choice]:
        ways = [each for each in self.fits[play.tile] if (each.on, each.cell) == (play.on, play.cell)]
        following = ways[(ways.index(play) + 1) % len(ways)]
        return [Choice(say("Rotate"), placing_code(self.verb, following), "🔄")] if ways[1:] else []

    def heading(self, play: Play) -> str:
        tile, gain = tile_name(play.tile), self.forecasts.gain(play)
        if play.on == self.seat:
            return layout("**{}**", say("The {tile} here: {points}", tile=tile, points=signed(gain)))
        return layout(
            "**{}**",
            say(
                "The {tile} on {name}: {points}",
                tile=tile,
                name=self.cast.names[play.on],
                points=signed(gain),
            ),
        )

    def consequence(self, play: Play) -> str:
        """One line: what the play does to the creature if that is news, or else what scores."""
        later, least = after(self.view, play), self.view.rules.least_tiles
        if later.is_complete(play.on):
            return layout("🔒 {}", say("This completes the creature."))
        if later.creatures[play.on].is_complete:
            return layout(
                "⚠️ {}",
                say_count(
                    "This closes it too small: a complete creature needs {count} tile.",
                    "This closes it too small: a complete creature needs {count} tiles.",
                    least,
                ),
            )
        changes = [*score_changes(self.view, later, self.seat).items()]
        if len(changes) > _NAMED_CHANGES:
            rest = sum(change for _, change in changes[_NAMED_CHANGES - 1 :])
            changes[_NAMED_CHANGES - 1 :] = [(say_as("of the prizes", "Others"), rest)]
        return "-# " + with_commas([layout("{} {:+}", *each) for each in changes]) if changes else ""
