"""What the steps of a turn have in common."""

from collections.abc import Sequence
from itertools import takewhile

from bot.games.abominations.events import AnyEvent, Got, Passed, Played, Stole, Took
from bot.games.abominations.foresight import can_take_back
from bot.games.abominations.legal import legal_moves
from bot.games.abominations.moves import Move
from bot.games.abominations.state import Phase
from bot.games.abominations.views import View
from bot.wording import layout, say
from cogs.games.abominations.outlook import VERDICTS, verdict
from cogs.ui.screens import Choice, Moves, Planned, Row, Screen, Sight
from cogs.ui.steps import CONFIRMED, Trail, code_of, seated
from render.abominations.focus import Focus
from render.abominations.panel.picture import draw_panel
from render.lettered import Lettered

Answer = Screen | Move | Moves | Planned
CHANGED = layout("⚠️ {}", say("The table has changed. Look again!"))


class Panel:
    """One seat's panel at one moment. Each step of a turn has its own `press`."""

    def __init__(self, sight: Sight[View, AnyEvent]) -> None:
        self.sight, self.view, self.cast = sight, sight.view, sight.cast
        self.seat = seated(sight.view.seat)
        self.moves = legal_moves(sight.view)

    def press(self, trail: Trail) -> Answer:
        raise NotImplementedError

    def screen(self, text: str, rows: Sequence[Row], tip: str, focus: Focus) -> Screen:
        picture = Lettered(draw_panel, self.view, self.cast.sitters, focus)
        subject = None if focus.on == self.seat else focus.on
        return Screen(text, picture, [row for row in rows if row], tip, subject)

    @property
    def is_in_any_order(self) -> bool:
        """Whether others can change the table between a look and a press."""
        return self.view.rules.is_in_any_order

    def is_undoable(self, move: Move) -> bool:
        return self.sight.allows_undo and can_take_back(self.view, move)

    def making(self, code: str, move: Move) -> str:
        """The code that makes a move. It carries the ending, if any, that the screen has foretold."""
        return code_of(code, verdict(self.view, move) or CONFIRMED)

    def confirm(self, code: str, move: Move) -> Choice:
        return Choice(say("Confirm"), self.making(code, move), "✅", "go", foretells=move)

    def promise(self, trail: Trail) -> str | None:
        """What `making` put in the code, if this code is one that makes a move."""
        return next((word for word in (CONFIRMED, *VERDICTS) if trail.takes(word)), None)

    def holds(self, promise: str | None, move: Move) -> bool:
        return promise == (verdict(self.view, move) or CONFIRMED)

    def this_turn(self) -> list[AnyEvent]:
        """What the seat has heard since the play step of its turn before this one, newest first."""
        events, plays_to_pass = [], int(self.view.turns[self.seat].phase is Phase.DISCARD)
        for event in reversed(self.sight.heard):
            if isinstance(event, Played | Passed) and event.seat == self.seat:
                if not plays_to_pass:
                    break
                plays_to_pass -= 1
            events.append(event)
        return events

    def new_tiles(self) -> int:
        """How many tiles came this turn. They lie last in the hand."""
        gained = []
        for event in self.this_turn():
            match event:
                case Got(tile=tile):
                    gained.append(tile)
                case Took(seat=self.seat, tile=tile):
                    gained.append(tile)
                case Stole(seat=self.seat, placed=placed):
                    gained.append(placed.tile)
        return len(list(takewhile(gained.__contains__, self.view.hand[::-1][: len(gained)])))
