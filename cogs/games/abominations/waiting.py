"""Off turn: try a tile in place, or choose where bolts will go, and keep that as a plan."""

from bot.games.abominations.legal import has_bolts_to_choose
from bot.games.abominations.moves import Bolt, Play
from bot.games.protocol import Refusal
from bot.wording import say, say_count
from cogs.games.abominations.bolting import PLAN_BOLTS, BoltPlanPanel
from cogs.games.abominations.buttons import buttons_or_menu, in_lines
from cogs.games.abominations.panel import Answer
from cogs.games.abominations.placing import PlacingPanel, placing_code
from cogs.ui.phrases import closing_line, paragraph
from cogs.ui.screens import Choice, Planned, Screen
from cogs.ui.steps import CONFIRMED, Trail, back, code_of
from render.abominations.focus import Focus
from render.abominations.words import tile_name

TRY = "try"
_BUTTON_LINES = 3  # The shared part of the panel has more to say off turn.


class WaitingPanel(PlacingPanel):
    verb = TRY

    def press(self, trail: Trail) -> Answer:
        if self.view.result:
            text = closing_line(self.view.result, self.seat, self.cast)
            return self.screen(text, [], say("The last post shows every score."), Focus(on=self.seat))
        if trail.takes(PLAN_BOLTS):
            if not self._has_bolts():
                raise Refusal(say("You have no bolts to choose a place for just now."))
            return BoltPlanPanel(self.sight).press(trail)
        if not trail.takes(TRY):
            return self._hand()
        play = self.read_play(trail)
        return Planned(play) if trail.takes(CONFIRMED) else self._preview(play)

    def planned(self) -> str:
        play = next((move for move in self.sight.plan if isinstance(move, Play)), None)
        bolts = sum(len(move.cells) for move in self.sight.plan if isinstance(move, Bolt))
        if play and bolts:
            return say_count(
                "Your plan: {count} bolt and the {tile}.",
                "Your plan: {count} bolts and the {tile}.",
                bolts,
                tile=tile_name(play.tile),
            )
        if play:
            return say("Your plan: the {tile}.", tile=tile_name(play.tile))
        return say_count("Your plan: {count} bolt.", "Your plan: {count} bolts.", bolts) if bolts else ""

    def _has_bolts(self) -> bool:
        return has_bolts_to_choose(self.view.creatures[self.seat], self.view.bolts[self.seat])

    def _hand(self) -> Screen:
        choices = self.tile_buttons() if self.fits else []
        if self._has_bolts():
            choices.append(Choice(say("Plan bolts"), PLAN_BOLTS, "🔩"))
        text = (
            say("**Your hand.** Try a tile while you wait.")
            if self.fits
            else say("**Your hand.** No tile fits just now.")
        )
        rows = buttons_or_menu(say("Try a tile…"), choices, _BUTTON_LINES)
        return self.screen(text, rows, say("Nobody else sees what you try."), self.hand_focus())

    def _preview(self, play: Play) -> Screen:
        keep = Choice(say("Plan this"), code_of(placing_code(TRY, play), CONFIRMED), "📌", "go")
        rows = [self.elsewhere(play), *in_lines([keep, *self.rotate(play), back()])]
        text = paragraph(self.heading(play), self.consequence(play))
        return self.screen(
            text, rows, say("A plan is secret, and you can change it."), self.ghost_focus(play)
        )
