"""The scores in words, while the game goes on and once it is over."""

from bot.games.monster.cards import Kind, Monster, is_whole
from bot.games.monster.scoring import BY_MOST, Line, Score, leaders_in, score
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from cogs.games.monster.outlook import worths
from cogs.games.monster.words import kind_name, parts, whole_prize
from cogs.ui.phrases import marks, paragraph, scoreboard
from cogs.ui.screens import Cast

_PLACES = {1: "most", 2: "2nd most"}


def progress(view: View) -> str:
    rounds = view.rules.rounds
    if isinstance(view, NightView):
        last = "the game ends at dawn" if view.round == rounds else "points are counted at dawn"
        banked = f"**Score so far:** {scoreboard(view.totals)}" if view.round > 1 else ""
        return paragraph(banked, f"🌙 Night {view.round} of {rounds} · {last}")
    if view.result:
        return f"**Final score:** {scoreboard(view.totals)}"
    leads = [
        f"Most {kind_name(kind)}: {marks(leaders_in(kind, view.monsters)) or 'nobody'}" for kind in BY_MOST
    ]
    whole = marks(seat for seat, monster in enumerate(view.monsters) if is_whole(monster))
    turn = "Night is next" if view.phase is Phase.DUSK else f"turn {view.lap} of {view.rules.day_turns}"
    return paragraph(
        f"**Score so far:** {scoreboard(view.totals)}" if view.round > 1 else "",
        f"**If dawn came now:** {scoreboard(f'+{worth}' for worth in worths(view, view.monsters))}",
        " · ".join(leads),
        f"⚠️ Whole monster: {whole}. It {whole_prize(view.rules)}!" if whole else "",
        f"☀️ Day {view.round} of {rounds} · {turn}",
    )


def what_a_kind_scores(view: DayView, monsters: tuple[Monster, ...], seat: Seat, kind: Kind) -> str:
    """Tells the two ways of scoring apart, where they first matter."""
    (line,) = [each for each in score(monsters, view.rules)[seat].lines if each.kind is kind]
    held = f"You'll have {parts(line.count, kind)}"
    if line.place is None:
        return f"{held}, worth {line.points}."
    if line.place not in _PLACES:
        return f"{held}, worth nothing yet: only the most and 2nd most score."
    place = f"{'tied for' if line.tied else 'the'} {_PLACES[line.place]}"
    return f"{held}: {place} at the table, worth {line.points}."


def ending(view: DayView, cast: Cast) -> str:
    if view.result is None or view.result.ending != "whole":
        return "The last dawn has come, and the highest total wins."
    whole = [seat for seat, monster in enumerate(view.monsters) if is_whole(monster)]
    if len(whole) > 1:
        return f"{marks(whole)} each built a whole monster, so the highest total among them wins."
    return f"{cast.names[whole[0]]} built a whole monster: five parts of one kind beat any score!"


def breakdown(view: DayView, seat: Seat) -> list[str]:
    lines = [
        f"Round {number}: **+{scores[seat].points}** = {_sources(scores[seat])}"
        for number, scores in enumerate(view.scorings, 1)
    ]
    if view.result and view.result.ending == "whole" and is_whole(view.monsters[seat]):
        lines.append("🎉 A whole monster!")
    return lines or ["The game ended before any points were counted."]


def _sources(score: Score) -> str:
    whole = [f"{score.whole_points} for a whole monster"] if score.whole_points else []
    return ", ".join([*map(_source, score.lines), *whole])


def _source(line: Line) -> str:
    place = _PLACES.get(line.place or 0)
    tied = " (tied)" if place and line.tied else ""
    return f"{line.points} for {place or line.count} {line.kind.title()}{tied}"
