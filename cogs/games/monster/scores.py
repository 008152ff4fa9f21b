"""The scores in words, while the game goes on and once it is over."""

from bot.games.monster.cards import is_whole
from bot.games.monster.scoring import Line, Score, score
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from bot.games.sides import SIDES
from bot.wording import layout, say, with_commas
from cogs.games.monster.words import whole_prize
from cogs.ui.phrases import head_start_lines, marks, paragraph, scoreboard
from cogs.ui.screens import Cast
from render.monster.nouns import kind_name


def progress(view: View) -> str:
    """The picture has the scores, so this gives the time and any danger."""
    rules = view.rules
    if isinstance(view, NightView):
        if view.round == rules.rounds:
            return layout("🌙 {}", say("The last Night: the game ends at dawn."))
        return layout("🌙 {}", say("Night {round} of {rounds}", round=view.round, rounds=rules.rounds))
    if view.result:
        return say("**Final score:** {scores}", scores=scoreboard(view.totals))
    whole = marks(seat for seat, monster in enumerate(view.monsters) if is_whole(monster))
    has_laps = view.phase is Phase.DAY and rules.day_order != "sitting"
    return paragraph(
        layout("⚠️ {} {}", whole, whole_prize(rules)) if whole else "",
        layout(
            "☀️ {}",
            say(
                "Day {round} of {rounds}, turn {turn} of {turns}",
                round=view.round,
                rounds=rules.rounds,
                turn=view.lap,
                turns=rules.day_turns,
            ),
        )
        if has_laps
        else layout("☀️ {}", say("Day {round} of {rounds}", round=view.round, rounds=rules.rounds)),
    )


def ending(view: DayView, cast: Cast) -> str:
    if view.result and view.result.ending == "time":
        return say("Time is up, so I scored the monsters as they lay. The highest total wins.")
    if view.result is None or view.result.ending != "whole":
        return say("The highest total wins.")
    whole = [seat for seat, monster in enumerate(view.monsters) if is_whole(monster)]
    if view.rules.teams:
        if len({seat % SIDES for seat in whole}) > 1:
            return say("Both teams built a whole monster, so the higher total wins.")
        return say("A whole monster wins for its team: five parts of one kind beat any score!")
    if len(whole) > 1:
        return say(
            "{players} each built a whole monster, so the highest total among them wins.",
            players=marks(whole),
        )
    return say(
        "{name} built a whole monster: five parts of one kind beat any score!", name=cast.names[whole[0]]
    )


def breakdown(view: DayView, seat: Seat) -> list[str]:
    lines = head_start_lines(view.head_starts, seat)
    lines += [
        say(
            "Round {number}: **+{points}** = {sources}",
            number=number,
            points=scores[seat].points,
            sources=_sources(scores[seat]),
        )
        for number, scores in enumerate(view.scorings, 1)
    ]
    if not view.result:
        now = score(view.monsters, view.rules)[seat]
        lines.append(
            say("If dawn came now: **+{points}** = {sources}", points=now.points, sources=_sources(now))
        )
    elif view.result.ending == "whole" and is_whole(view.monsters[seat]):
        lines.append(layout("🎉 {}", say("A whole monster!")))
    return lines or [say("The game ended before any points were counted.")]


def _sources(score: Score) -> str:
    whole = [say("{points} for a whole monster", points=score.whole_points)] if score.whole_points else []
    return with_commas([*map(_source, score.lines), *whole])


def _source(line: Line) -> str:
    kind = kind_name(line.kind)
    match line.place, line.tied:
        case 1, False:
            return say("{points} for most {kind}", points=line.points, kind=kind)
        case 1, True:
            return say("{points} for most {kind} (tied)", points=line.points, kind=kind)
        case 2, False:
            return say("{points} for 2nd most {kind}", points=line.points, kind=kind)
        case 2, True:
            return say("{points} for 2nd most {kind} (tied)", points=line.points, kind=kind)
    return say("{points} for {parts} {kind}", points=line.points, parts=line.count, kind=kind)
