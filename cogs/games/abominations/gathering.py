"""The steps that open a turn and get tiles from the deck and the Buffet: Roll, Go Mad, Draw and Dig."""

from bot.games.abominations.deck import TILES_A_TURN
from bot.games.abominations.events import AwardTurned
from bot.games.abominations.moves import Dig, GoMad, Roll, Take
from bot.games.abominations.rules import Face
from bot.games.abominations.state import Phase
from bot.games.abominations.views import View
from bot.games.protocol import Refusal
from bot.wording import layout, say, say_as
from cogs.games.abominations.buttons import in_lines, tile_code
from cogs.games.abominations.outlook import gathering_warning, last_turn_notice
from cogs.games.abominations.panel import CHANGED, Answer, Panel
from cogs.games.abominations.words import FACE_EMOJI, short_title
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice, Row, Screen
from cogs.ui.steps import OUTDATED, Trail, back, code_of
from render.abominations.focus import Focus
from render.abominations.words import face_name, prize_name
from render.marks import LETTER_EMOJI, LETTERS

Gather = Roll | GoMad | Take | Dig

_TIPS = {
    Phase.ROLL: say("The die says how you get tiles."),
    Phase.GO_MAD: say("After any of them, you play a tile."),
    Phase.DIG: say("You keep any 2 of its tiles."),
}


def _name(move: Gather) -> str:
    match move:
        case Roll():
            return "roll"
        case GoMad(face):
            return f"mad-{face}"
        case Take(pile):
            return "take-deck" if pile is None else f"take-{pile}"
        case Dig(pile):
            return f"dig-{pile}"


def gather_code(view: View, move: Gather) -> str:
    """Where a rival may get to a pile first, the code also names the tile that its player saw on top."""
    pile = move.pile if isinstance(move, Take | Dig) and view.rules.is_in_any_order else None
    top = None if pile is None else view.piles[pile].top
    return code_of(_name(move), tile_code(top)) if top else _name(move)


class GatherPanel(Panel):
    """One press, and Confirm only where it brings the end of the game."""

    def press(self, trail: Trail) -> Answer:
        offered = [move for move in self.moves if isinstance(move, Gather)]
        if not trail:
            text = paragraph(self._new_award(), self._question(), last_turn_notice(self.view))
            as_pictured = sorted(offered, key=lambda move: move == Take(None))
            return self._screen(text, [*in_lines([self._button(move) for move in as_pictured])], self._tip())
        name = trail.read()
        move = next((move for move in offered if _name(move) == name), None)
        if move is None:
            raise Refusal(self._why_not(name))
        code = gather_code(self.view, move)
        if code != name and code_of(name, trail.read()) != code:
            raise Refusal(
                say("Someone got to that pile first, and it has a different tile on top. Pick again!")
            )
        warning, promise = gathering_warning(self.view, move), self.promise(trail)
        if not warning or self.holds(promise, move):
            return move
        text = paragraph(CHANGED if promise else "", self._are_you_sure(move), warning)
        return self._screen(
            text, [[self.confirm(code, move), back()]], say("The highest score wins at the end.")
        )

    def _screen(self, text: str, rows: list[Row], tip: str) -> Screen:
        return self.screen(text, rows, tip, Focus(on=self.seat, step="gather", new=self.new_tiles()))

    def _question(self) -> str:
        view = self.view
        if view.phase is Phase.ROLL:
            words = (
                say("Nothing is left to steal. Roll again!")
                if view.roll
                else say("Roll the die to start your turn.")
            )
            return layout("🎲 **{}**", words)
        if view.phase is Phase.GO_MAD:
            return layout("🤪 **{}**", say("You rolled Go Mad. Pick any action!"))
        if view.phase is Phase.DIG:
            return layout("⛏️ **{}**", say("Dig! Pick a pile to search."))
        if view.tiles_due < TILES_A_TURN:
            return layout("🎴 **{}**", say("Take one more tile."))
        if view.roll is Face.DIG:
            return layout("🎴 **{}**", say("No pile is free to dig. Take 2 tiles."))
        return layout("🎴 **{}**", say("Take 2 tiles, one at a time."))

    def _tip(self) -> str:
        if self.view.phase in _TIPS:
            return _TIPS[self.view.phase]
        return (
            say("Features on gold count toward Awards.")
            if self.view.awards
            else say("Tiles of one color score best.")
        )

    def _new_award(self) -> str:
        turned = [
            each for each in self.this_turn() if isinstance(each, AwardTurned) and each.seat == self.seat
        ]
        is_news = turned and self.view.tiles_due == TILES_A_TURN
        return (
            layout("🏆 {}", say("New Award: **{prize}**!", prize=prize_name(turned[0].award)))
            if is_news
            else ""
        )

    def _button(self, move: Gather) -> Choice:
        code = gather_code(self.view, move)
        if isinstance(move, Roll):
            return Choice(say_as("button: roll the die", "Roll"), code, "🎲", "go")
        if isinstance(move, GoMad):
            return Choice(face_name(move.face), code, FACE_EMOJI[move.face], "main")
        if move.pile is None:
            return Choice(say("From the deck"), code, FACE_EMOJI[Face.DRAW], "main")
        pile, tops = self.view.piles[move.pile], [pile.top for pile in self.view.piles if pile.top]
        label = (
            short_title(pile.top, tops)
            if isinstance(move, Take) and pile.top
            else say("Pile of {count}", count=pile.size)
        )
        return Choice(label, code, LETTER_EMOJI[move.pile], "main", foretells=move)

    def _are_you_sure(self, move: Gather) -> str:
        match move:
            case GoMad(face):
                return layout("**{}**", say("Choose {action}?", action=face_name(face)))
            case Take(int(pile)):
                return layout("**{}**", say("Take the top tile of pile {pile}?", pile=LETTERS[pile]))
            case Dig(pile):
                return layout("**{}**", say("Dig through pile {pile}?", pile=LETTERS[pile]))
        return layout("**{}**", say("Take a tile from the deck?"))

    def _why_not(self, name: str) -> str:
        """In any order, what a rival did to a choice that was on offer."""
        view = self.view
        if not self.is_in_any_order:
            return OUTDATED
        for pile in range(len(view.piles)):
            if name == _name(Dig(pile)) and view.phase is Phase.DRAW:
                return say("No pile is free to dig any more, so your Dig is a Draw.")
            if name in (_name(Dig(pile)), _name(Take(pile))) and pile in view.diggers:
                return say(
                    "{name} is digging through that pile. Pick another!",
                    name=self.cast.names[view.diggers[pile]],
                )
            if name in (_name(Dig(pile)), _name(Take(pile))) and not view.piles[pile].size:
                return say("Someone has emptied that pile. Pick another!")
        if name == _name(GoMad(Face.STEAL)) and view.phase is Phase.GO_MAD:
            return say("Nothing is left to steal. Pick another action!")
        return OUTDATED
