"""The scores in words, while the game goes on and once it is over."""

from bot.games.monster.cards import is_whole
from bot.games.monster.scoring import Line, Score, score
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from cogs.games.monster.words import whole_prize
from cogs.ui.phrases import marks, paragraph, scoreboard
from cogs.ui.screens import Cast


def progress(view: View) -> str:
    """The picture has the scores, so this gives the time and any danger."""
    rules = view.rules
    if isinstance(view, NightView):
        if view.round == rules.rounds:
            return "🌙 The last Night: the game ends at dawn."
        return f"🌙 Night {view.round} of {rules.rounds}"
    if view.result:
        return f"**Final score:** {scoreboard(view.totals)}"
    whole = marks(seat for seat, monster in enumerate(view.monsters) if is_whole(monster))
    has_laps = view.phase is Phase.DAY and rules.day_order != "sitting"
    return paragraph(
        f"⚠️ {whole} {whole_prize(rules)}" if whole else "",
        f"☀️ Day {view.round} of {rules.rounds}, turn {view.lap} of {rules.day_turns}"
        if has_laps
        else f"☀️ Day {view.round} of {rules.rounds}",
    )


def ending(view: DayView, cast: Cast) -> str:
    if view.result and view.result.ending == "time":
        return "Time is up, so I scored the monsters as they lay. The highest total wins."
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
    if not view.result:
        now = score(view.monsters, view.rules)[seat]
        lines.append(f"If dawn came now: **+{now.points}** = {_sources(now)}")
    elif view.result.ending == "whole" and is_whole(view.monsters[seat]):
        lines.append("🎉 A whole monster!")
    return lines or ["The game ended before any points were counted."]


def _sources(score: Score) -> str:
    whole = [f"{score.whole_points} for a whole monster"] if score.whole_points else []
    return ", ".join([*map(_source, score.lines), *whole])


def _source(line: Line) -> str:
    kind = line.kind.title()
    match line.place, line.tied:
        case 1, False:
            return f"{line.points} for most {kind}"
        case 1, True:
            return f"{line.points} for most {kind} (tied)"
        case 2, False:
            return f"{line.points} for 2nd most {kind}"
        case 2, True:
            return f"{line.points} for 2nd most {kind} (tied)"
    return f"{line.points} for {line.count} {kind}"
