"""Hideous Abominations, as the cogs see it."""

from collections.abc import Sequence

from bot.games.abominations.events import AnyEvent
from bot.games.abominations.moves import Bolt, Discard, Move, Pass, Play, Roll, Steal
from bot.games.abominations.state import Phase
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from cogs.games.abominations import news, scores
from cogs.games.abominations.building import DiscardPanel, PlayPanel, build_code
from cogs.games.abominations.gathering import GatherPanel, SiftPanel, gather_code
from cogs.games.abominations.hints import advice
from cogs.games.abominations.panel import Panel
from cogs.games.abominations.stealing import BoltPanel, StealPanel, bolt_code, steal_code
from cogs.ui.screens import Cast, Hint, Presenter, Screen, Sight
from cogs.ui.steps import Trail, seated
from render.abominations.words import face_name
from render.words import counted

PANELS: dict[Phase, type[Panel]] = {
    Phase.BOLT: BoltPanel,
    Phase.GO_MAD: GatherPanel,
    Phase.DRAW: GatherPanel,
    Phase.DIG: GatherPanel,
    Phase.UNEARTH: SiftPanel,
    Phase.PUT_BACK: SiftPanel,
    Phase.STEAL: StealPanel,
    Phase.PLAY: PlayPanel,
    Phase.DISCARD: DiscardPanel,
}


class AbominationsPresenter(Presenter[View, AnyEvent, Move]):
    pitch = (
        "Grow a gloriously hideous creature, one tile at a time.\n"
        "Win prizes for the most eyes, teeth or tentacles, and steal parts from your rivals!"
    )

    def press(self, sight: Sight[View, AnyEvent], code: str) -> Screen | Move:
        view, seat, trail = sight.view, seated(sight.view.seat), Trail(code)
        panel = PANELS.get(view.phase, Panel) if seat == view.to_play else Panel
        step = panel(view, seat, sight.cast, sight.heard[-1] if sight.heard else None).press(trail)
        trail.finish()
        return step

    def hint(self, sight: Sight[View, AnyEvent], move: Move) -> Hint:
        view = sight.view
        return Hint(advice(view, seated(view.seat), move, sight.cast), _code(view, move))

    def is_dark(self, view: View) -> bool:
        return False

    def recap(self, sight: Sight[View, AnyEvent], since: Sequence[AnyEvent]) -> list[str]:
        return news.recap(seated(sight.view.seat), since, sight.cast)

    def tell(self, view: View, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
        return news.tell(events, cast)

    def progress(self, view: View, cast: Cast) -> str:
        return scores.progress(view)

    def task(self, view: View) -> str:
        if view.phase is Phase.BOLT:
            return f"your turn! You have {counted(view.bolts[view.to_play], 'bolt')} to place."
        if view.roll:
            return f"your turn! You rolled **{face_name(view.roll)}**."
        return "your turn! Take 2 tiles, then play one."

    def ending(self, view: View, cast: Cast) -> str:
        return scores.ending(view, cast)

    def breakdown(self, view: View, seat: Seat, cast: Cast) -> list[str]:
        return scores.breakdown(view, seat)

    def story(self, view: View, cast: Cast) -> list[str]:
        return []


def _code(view: View, move: Move) -> str:
    if isinstance(move, Roll):
        return ""  # Opening the panel rolls.
    if isinstance(move, Bolt):
        return bolt_code(view, move.cells)
    if isinstance(move, Steal):
        return steal_code(move)
    return build_code(move) if isinstance(move, Play | Pass | Discard) else gather_code(move)
