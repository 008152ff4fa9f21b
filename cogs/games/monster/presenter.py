"""That's not my monster!, as the cogs see it."""

from collections.abc import Sequence

from bot.games.monster.events import AnyEvent
from bot.games.monster.moves import Move
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Refusal, Seat
from cogs.games.monster import news, scores
from cogs.games.monster.day import DayPanel, move_code
from cogs.games.monster.hints import advice
from cogs.games.monster.night import NightPanel
from cogs.ui.screens import Cast, Hint, Presenter, Screen, Sight
from cogs.ui.steps import Trail, seated


class MonsterPresenter(Presenter[View, AnyEvent, Move]):
    pitch = (
        "Build a monster from heads, arms and legs by Day. Aim for five of a kind.\n"
        "By Night they all lie face down, and everyone swaps a part from memory!"
    )

    def press(self, sight: Sight[View, AnyEvent], code: str) -> Screen | Move:
        view, seat, trail = sight.view, seated(sight.view.seat), Trail(code)
        if isinstance(view, DayView):
            step = DayPanel(view, seat, sight.cast).press(trail)
        else:
            step = NightPanel(view, seat, sight.cast).press(trail)
        trail.finish()
        return step

    def hint(self, sight: Sight[View, AnyEvent], move: Move) -> Hint:
        view = sight.view
        if isinstance(view, NightView):
            raise Refusal("No hints at Night: I can't see in the dark either!")
        return Hint(advice(view, seated(view.seat), move), move_code(view, move))

    def is_dark(self, view: View) -> bool:
        return isinstance(view, NightView)

    def goes_dark(self, view: View) -> bool:
        return view.rules.lights_out

    def recap(self, sight: Sight[View, AnyEvent], since: Sequence[AnyEvent]) -> list[str]:
        view = sight.view
        if isinstance(view, NightView):  # Any news of the Day would tell a placed card's kind.
            return []
        return news.recap(view, seated(view.seat), sight.heard, since, sight.cast)

    def tell(self, view: View, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
        return news.tell(view, events, cast)

    def progress(self, view: View, cast: Cast) -> str:
        return scores.progress(view)

    def task(self, view: View) -> str:
        if isinstance(view, NightView):
            return "choose your secret swap!"
        if len(view.awaited) > 1:
            return "take your turns, in any order!"
        return "your turn! Take a card, then play one."

    def ending(self, view: View, cast: Cast) -> str:
        return scores.ending(view, cast) if isinstance(view, DayView) else ""

    def breakdown(self, view: View, seat: Seat, cast: Cast) -> list[str]:
        return scores.breakdown(view, seat) if isinstance(view, DayView) else []

    def story(self, view: View, cast: Cast) -> list[str]:
        return news.story(view, cast) if isinstance(view, DayView) else []
