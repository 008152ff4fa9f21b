"""That's not my monster!, as the cogs see it."""

from collections.abc import Sequence

from more_itertools import last
from msgspec.structs import replace

from bot.games.monster.events import AnyEvent, Dawn, Dusk
from bot.games.monster.foresight import yet_to_play
from bot.games.monster.moves import Move, Play, TakeDiscard
from bot.games.monster.rules import Rules
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Refusal, Seat
from bot.wording import joined, listed, say, say_count
from cogs.games.monster import dawn, news, scores
from cogs.games.monster.day import DayPanel, move_code
from cogs.games.monster.hints import advice
from cogs.games.monster.night import press_at_night
from cogs.games.monster.outlook import gain
from cogs.games.monster.planning import TRY, PlanningPanel, plan_in_words
from cogs.games.monster.recap import last_night, recap
from cogs.games.monster.symbols import DISCARDS_SYMBOL
from cogs.games.monster.words import goal
from cogs.ui.phrases import paragraph
from cogs.ui.screens import AutoPlay, Cast, Hint, Planned, Presenter, Screen, Sight
from cogs.ui.steps import Trail, seated
from render.marks import DECK_SYMBOL

WHOLE_DAY = AutoPlay(
    say("Auto-play my Day"),
    say("Auto-play my next Day"),
    say("Auto-play: I do the rest of your Day."),
    say("I'll play it and the rest of your Day as soon as I can."),
)


class MonsterPresenter(Presenter[View, AnyEvent, Move]):
    picture_height = 232
    has_pictures_only = True
    pitch = paragraph(
        say("Build a monster from heads, arms and legs by Day."),
        say("By Night, swap parts with your rivals in secret!"),
    )

    def pitch_for(self, rules: Rules) -> str:
        if rules.lights_out:
            return paragraph(say("Build a monster by Day, and swap parts from memory by Night."), goal(rules))
        return paragraph(say("Build a monster by Day, and swap parts in secret by Night."), goal(rules))

    def press(self, sight: Sight[View, AnyEvent], code: str) -> Screen | Move | Planned:
        view, seat, trail = sight.view, seated(sight.view.seat), Trail(code)
        step: Screen | Move | Planned
        if isinstance(view, NightView):
            step = press_at_night(sight, _with_dusk(view, sight.heard), seat, trail)
        elif trail.takes(TRY):
            step = PlanningPanel(sight, view, seat).press(trail)
        elif seat in view.awaited:
            step = DayPanel(sight, view, seat).press(trail)
        else:
            step = PlanningPanel(sight, view, seat).resting()
        trail.finish()
        return step

    def promise(self, sight: Sight[View, AnyEvent], move: Move) -> int | None:
        """Pictures only foretells no points, and no rival can change where a card goes."""
        view = sight.view
        if isinstance(view, DayView) and isinstance(move, Play) and not sight.is_pictures_only:
            return gain(view, seated(view.seat), move)
        return None

    def alerts(self, sight: Sight[View, AnyEvent], events: Sequence[AnyEvent]) -> list[str]:
        """In the dark, the last Night's news would name cards that lie face down."""
        view = sight.view
        is_blind = isinstance(view, NightView) and view.rules.lights_out and not view.is_last_look
        is_crowded = isinstance(view, NightView) and sight.is_pictures_only
        if is_blind or is_crowded or not any(isinstance(event, Dawn) for event in events):
            return []
        return last_night(seated(view.seat), sight.heard, sight.cast)

    def auto_play(self, view: View) -> AutoPlay:
        return WHOLE_DAY if view.rules.day_order == "sitting" else AutoPlay()

    def as_played(self, view: View, events: Sequence[AnyEvent]) -> View:
        if isinstance(view, NightView) or view.rules.day_order == "sitting" or view.lap == 1:
            return view
        has_come_round = len(yet_to_play(view)) == len(view.totals)
        return replace(view, lap=view.lap - 1) if has_come_round else view

    def planned(self, sight: Sight[View, AnyEvent]) -> str:
        return plan_in_words(sight)

    def hint(self, sight: Sight[View, AnyEvent], move: Move) -> Hint:
        view = sight.view
        if isinstance(view, NightView):
            raise Refusal(say("No hints at Night: I can't see in the dark either!"))
        seat = seated(view.seat)
        screen = DayPanel(sight, view, seat).hint_screen(move)
        what, *why = advice(view, seat, move, sight.cast)
        if not sight.is_pictures_only:
            return Hint(joined(" ", [what, *why]), move_code(view, move), screen)
        symbol = DISCARDS_SYMBOL if isinstance(move, TakeDiscard) else DECK_SYMBOL
        return Hint(what if screen else joined(" ", [symbol, what]), move_code(view, move), screen)

    def is_dark(self, view: View) -> bool:
        return isinstance(view, NightView)

    def goes_dark(self, view: View) -> bool:
        return view.rules.lights_out and (isinstance(view, NightView) or not view.result)

    def is_last_look(self, view: View) -> bool:
        return isinstance(view, NightView) and view.is_last_look

    def undo_label(self, view: View, seat: Seat) -> str:
        if isinstance(view, NightView) and seat in view.awaited:
            return say("Undo my last card")
        return super().undo_label(view, seat)

    def recap(self, sight: Sight[View, AnyEvent], since: Sequence[AnyEvent]) -> list[str]:
        view = sight.view
        if isinstance(view, NightView):  # With lights out, any news of the Day would tell a card's kind.
            return []
        return recap(view, seated(view.seat), sight.heard, since, sight.cast)

    def tell(self, view: View, events: Sequence[AnyEvent], cast: Cast) -> list[str]:
        return news.tell(view, events, cast)

    def progress(self, view: View, cast: Cast) -> str:
        return scores.progress(view)

    def call(self, view: View, names: Sequence[str]) -> str:
        who, count = listed(names), len(names)
        if isinstance(view, NightView) and view.rules.night_swaps == 1:
            return say_count(
                "{names}, choose your secret swap!", "{names}, choose your secret swap!", count, names=who
            )
        if isinstance(view, NightView):
            return say_count(
                "{names}, choose your secret swaps!", "{names}, choose your secret swaps!", count, names=who
            )
        if view.rules.day_order == "sitting":
            return say_count(
                "{names}, play your whole Day, whenever you like!",
                "{names}, play your whole Day, whenever you like!",
                count,
                names=who,
            )
        if len(view.awaited) > 1:
            return say_count(
                "{names}, take your turns, in any order!",
                "{names}, take your turns, in any order!",
                count,
                names=who,
            )
        return say("{name}, your turn!", name=who)

    def ending(self, view: View, cast: Cast) -> str:
        return scores.ending(view, cast) if isinstance(view, DayView) else ""

    def breakdown(self, view: View, seat: Seat, cast: Cast) -> list[str]:
        return scores.breakdown(view, seat) if isinstance(view, DayView) else []

    def story(self, view: View, cast: Cast) -> list[str]:
        return dawn.story(view, cast) if isinstance(view, DayView) else []

    def unmask(self, view: View, seat: Seat, cast: Cast) -> list[str]:
        return dawn.thefts(view, seat, cast) if isinstance(view, DayView) else []


def _with_dusk(view: NightView, heard: Sequence[AnyEvent]) -> NightView:
    """A Night that fell under release 1 kept its dusk only in the log."""
    if view.dusk or view.rules.lights_out:
        return view
    return replace(view, dusk=last((event.monsters for event in heard if isinstance(event, Dusk)), ()))
