"""Hideous Abominations, as the cogs see it."""

from collections.abc import Sequence

from bot.games.abominations.events import AnyEvent
from bot.games.abominations.moves import Bolt, Discard, Move, Pass, Play, PutBack, Steal, Unearth
from bot.games.abominations.state import Phase
from bot.games.abominations.views import View
from bot.games.protocol import Refusal, Seat
from bot.wording import layout, listed, say, say_as, say_count
from cogs.games.abominations import news, scores
from cogs.games.abominations.bolting import BOLT, PLAN_BOLTS, BoltPanel, bolt_code
from cogs.games.abominations.building import ALONE, PASS, PLAY, PlayPanel
from cogs.games.abominations.digging import SiftPanel, sift_code
from cogs.games.abominations.discarding import ONTO, DiscardPanel, discard_code
from cogs.games.abominations.gathering import GatherPanel, gather_code
from cogs.games.abominations.hints import advice
from cogs.games.abominations.objectives import unmasked
from cogs.games.abominations.outlook import gathering_warning, promise, verdict
from cogs.games.abominations.panel import Answer, Panel
from cogs.games.abominations.placing import placing_code
from cogs.games.abominations.stealing import STEAL, StealPanel, steal_code
from cogs.games.abominations.waiting import TRY, WaitingPanel
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Cast, Hint, Presenter, Sight
from cogs.ui.steps import CONFIRMED, Trail, code_of, seated
from render.abominations.objectives import own_objective
from render.abominations.words import face_name

PANELS: dict[Phase, type[Panel]] = {
    Phase.ROLL: GatherPanel,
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
# In any order, a rival's move can change the step of a turn. By how a code begins, and the new step.
OVERTAKEN = {
    (STEAL, Phase.ROLL): say("Nothing is left to steal, so you roll again."),
    (BOLT, Phase.ROLL): say("You have been robbed again, and now have a bolt for every tile."),
}


class AbominationsPresenter(Presenter[View, AnyEvent, Move]):
    pitch = say(
        "Grow a gloriously hideous creature, one tile at a time.\n"
        "Win prizes for the most eyes, teeth or tentacles!"
    )

    def press(self, sight: Sight[View, AnyEvent], code: str) -> Answer:
        view, trail = sight.view, Trail(code)
        phase, verb = view.turns[seated(view.seat)].phase, code.lstrip(",").partition(",")[0]
        if reason := OVERTAKEN.get((verb, phase)):
            raise Refusal(reason)
        if verb in (TRY, PLAN_BOLTS) and phase in PANELS:
            raise Refusal(say("It's your turn now, so there's no need to plan!"))
        step = PANELS.get(phase, WaitingPanel)(sight).press(trail)
        trail.finish()
        return step

    def hint(self, sight: Sight[View, AnyEvent], move: Move) -> Hint:
        view = sight.view
        return Hint(advice(view, seated(view.seat), move, sight.cast), *_codes(sight, move))

    def promise(self, sight: Sight[View, AnyEvent], move: Move) -> object:
        return promise(sight.view, seated(sight.view.seat), move)

    def alerts(self, sight: Sight[View, AnyEvent], events: Sequence[AnyEvent]) -> list[str]:
        return news.alerts(seated(sight.view.seat), events, sight.cast)

    def planned(self, sight: Sight[View, AnyEvent]) -> str:
        return WaitingPanel(sight).planned()

    def is_dark(self, view: View) -> bool:
        return False

    def recap(self, sight: Sight[View, AnyEvent], since: Sequence[AnyEvent]) -> list[str]:
        return news.recap(seated(sight.view.seat), since, sight.cast)

    def tell(self, view: View, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
        return news.tell(view, events, cast)

    def progress(self, view: View, cast: Cast) -> str:
        return scores.progress(view)

    def call(self, view: View, names: Sequence[str]) -> str:
        who = listed(names)
        if view.rules.is_in_any_order:
            if len(names) == 1:
                return say("{name}, your turn!", name=who)
            return say_as("to several players", "{names}, your turn! Play in any order.", names=who)
        if view.phase is Phase.BOLT:
            return say_count(
                "{name}, your turn! You have {count} bolt to place.",
                "{name}, your turn! You have {count} bolts to place.",
                view.bolts[view.to_play],
                name=who,
            )
        if view.roll:
            return say("{name}, your turn! You rolled **{action}**.", name=who, action=face_name(view.roll))
        return say("{name}, your turn! Take 2 tiles, then play one.", name=who)

    def ending(self, view: View, cast: Cast) -> str:
        return scores.ending(view, cast)

    def breakdown(self, view: View, seat: Seat, cast: Cast) -> list[str]:
        return scores.breakdown(view, seat)

    def chase(self, view: View, seat: Seat) -> str:
        secret = own_objective(view) if seat == view.seat else ""
        return paragraph(layout("🎯 {}", secret) if secret else "", scores.chase(view, seat))

    def unmask(self, view: View, seat: Seat, cast: Cast) -> list[str]:
        return unmasked(view, seat)

    def story(self, view: View, cast: Cast) -> list[str]:
        return []


def _codes(sight: Sight[View, AnyEvent], move: Move) -> tuple[str, str]:
    """The code that makes the move, and that of a screen which shows it, or agrees with it."""
    view, making = sight.view, Panel(sight).making
    match move:
        case Bolt(cells):
            code = bolt_code(view, view.to_play, cells)
            return code_of(code, CONFIRMED), code
        case Steal():
            return code_of(steal_code(view, move), CONFIRMED), StealPanel(sight).page_with(move)
        case Play():
            code = placing_code(PLAY, move)
            return making(code, move), code_of(code, ALONE)
        case Pass():
            return making(PASS, move), PASS if verdict(view, move) else ""
        case Discard():
            return discard_code(move), code_of(ONTO, move.pile)
        case Unearth() | PutBack():
            return sift_code(move), ""
    code = gather_code(view, move)
    return (making(code, move), code) if gathering_warning(view, move) else (code, "")
