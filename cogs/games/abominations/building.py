"""The play step: a tile goes on a creature, or the player passes. The same press can discard."""

from bot.games.abominations.foresight import ends_at_once
from bot.games.abominations.moves import Discard, Pass, Play
from bot.games.abominations.tiles import Tile
from bot.games.protocol import Refusal
from bot.games.tuples import without
from bot.wording import layout, say, say_as, say_count
from cogs.games.abominations.buttons import buttons_or_menu, in_lines, tile_code
from cogs.games.abominations.discarding import default_pile
from cogs.games.abominations.outlook import VERDICTS, last_turn_notice, verdict
from cogs.games.abominations.panel import CHANGED, Answer
from cogs.games.abominations.placing import PlacingPanel, placing_code
from cogs.games.abominations.words import short_title, signed
from cogs.ui.phrases import paragraph
from cogs.ui.screens import SCREEN_ROWS, Choice, Menu, Moves, Row, Screen
from cogs.ui.steps import OUTDATED, Trail, back, code_of
from cogs.ui.widths import LINE_LETTERS, narrowed
from render.abominations.words import tile_name

PLAY, PASS = "play", "pass"
ALONE = "alone"  # A preview with no discards on it.
_WHICH_DISCARD = say("Play it, and discard which tile?")
_DISCARD_LINES = 2  # One goes to the question, in a language in which that wraps.


class PlayPanel(PlacingPanel):
    verb = PLAY

    def press(self, trail: Trail) -> Answer:
        if trail.takes(PASS):
            if Pass() not in self.moves:
                raise Refusal(say("One of your tiles fits, and at this table you must play it."))
            promise = self.promise(trail)
            return self._whole(Pass()) if self.holds(promise, Pass()) else self._passing(bool(promise))
        if not trail.takes(PLAY):
            return self._which_tile() if self.fits else self._passing(has_changed=False)
        play = self.read_play(trail)
        promise = self.promise(trail)
        if promise is None:
            return self._preview(play, is_alone=trail.takes(ALONE))
        spare = trail.pick({tile_code(tile): tile for tile in self._spares(play)}) if trail else None
        if not self.holds(promise, play):
            return self._preview(play, has_changed=True)
        if spare and verdict(self.view, play):
            raise Refusal(OUTDATED)
        return Moves([play, Discard(spare, default_pile(self.view))]) if spare else self._whole(play)

    def _spares(self, move: Play | Pass) -> list[Tile]:
        """What would be left in hand, if some of it would have to go."""
        left = list(self.view.hand if isinstance(move, Pass) else without(self.view.hand, move.tile))
        return left if len(left) > self.view.rules.hand_limit else []

    def _whole(self, move: Play | Pass) -> Answer:
        """On the game's last turn no discard can matter, so none is asked for."""
        view = self.view
        extra = self._spares(move)[view.rules.hand_limit :]
        if not (view.is_last_turn and extra) or ends_at_once(view, move):
            return move
        return Moves([move, *(Discard(tile, default_pile(view)) for tile in extra)])

    def _which_tile(self) -> Screen:
        choices = self.tile_buttons()
        if Pass() in self.moves:
            choices.append(
                Choice(
                    say_as("button: play no tile", "Pass"),
                    self.making(PASS, Pass()) if self.is_undoable(Pass()) else PASS,
                    "⏭️",
                )
            )
        rows = buttons_or_menu(say("Pick a tile…"), choices, SCREEN_ROWS)
        text = paragraph(layout("🧩 **{}**", say("Pick a tile to play.")), last_turn_notice(self.view))
        return self.screen(text, rows, say("You'll see it in place first."), self.hand_focus())

    def _passing(self, has_changed: bool) -> Screen:
        question = (
            layout("**{}**", say("Pass, and play no tile?"))
            if self.fits
            else layout("**{}**", say("None of your tiles fits, so you pass."))
        )
        text = paragraph(CHANGED if has_changed else "", question, VERDICTS.get(verdict(self.view, Pass())))
        if self.fits:
            row = [self.confirm(PASS, Pass()), back()]
        else:
            row = [Choice(say_as("button: play no tile", "Pass"), self.making(PASS, Pass()), "⏭️", "go")]
        return self.screen(text, [row], say("Passing changes no creature."), self.hand_focus())

    def _preview(self, play: Play, is_alone: bool = False, has_changed: bool = False) -> Screen:
        ending, code = verdict(self.view, play), self.making(placing_code(PLAY, play), play)
        spares = [] if is_alone or ending else self._spares(play)
        text = paragraph(
            CHANGED if has_changed else "", self.heading(play), VERDICTS.get(ending) or self.consequence(play)
        )
        if spares:
            text = paragraph(text, _WHICH_DISCARD)
            controls = [*self.rotate(play), Choice(say("Play only"), code, foretells=play), back()]
            rows = [self.elsewhere(play), *self._with_discards(play, code, spares), controls]
            tip = say_count(
                "You can keep {count} tile.", "You can keep {count} tiles.", self.view.rules.hand_limit
            )
        else:
            go = Choice(
                say("Play {points}", points=signed(self.forecasts.gain(play))),
                code,
                None,
                "go",
                foretells=play,
            )
            rows = [self.elsewhere(play), *in_lines([go, *self.rotate(play), back()])]
            tip = say("Tiles join end to end.")
        return self.screen(text, rows, tip, self.ghost_focus(play))

    def _with_discards(self, play: Play, code: str, spares: list[Tile]) -> list[Row]:
        spares = list(dict.fromkeys(spares))
        lines = in_lines(
            [
                Choice(short_title(t, spares), code_of(code, tile_code(t)), "🗑️", "go", foretells=play)
                for t in spares
            ],
            self.sight.language,
        )
        wraps = len(narrowed(self.sight.language(_WHICH_DISCARD))) > LINE_LETTERS
        if len(lines) + wraps <= _DISCARD_LINES:
            return [*lines]
        options = [
            Choice(
                say("Play, discard the {tile}", tile=tile_name(t)), tile_code(t), "🗑️", "go", foretells=play
            )
            for t in spares
        ]
        return [Menu(say("Play it and discard…"), code_of(code, ""), options)]
