"""The scores in words, while the game goes on and once it is over."""

from bot.games.abominations.scoring import GrandPrize, Standing, consistency
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from cogs.games.abominations.words import prize_title
from cogs.ui.phrases import marks, paragraph, scoreboard
from cogs.ui.screens import Cast
from render.abominations.words import outlook, prize_name
from render.words import counted


def progress(view: View) -> str:
    if view.result:
        return f"**Final score:** {scoreboard(view.result.totals)}"
    standings, end = view.standings(), outlook(view)
    grand = [_lead(each) for each in standings if isinstance(each.prize, GrandPrize)]
    awards = [_lead(each) for each in standings if not isinstance(each.prize, GrandPrize)]
    return paragraph(
        f"**Score now:** {scoreboard(view.totals())}",
        f"👑 {' · '.join(grand)}",
        f"🏆 {' · '.join(awards)}" if awards else "",
        f"⏳ **{end.words}**" if end.is_near else f"⏳ {end.words}",
    )


def _lead(standing: Standing) -> str:
    everyone = len(standing.leaders) == len(standing.counts)
    return f"{prize_name(standing.prize)}: {'all tied' if everyone else marks(standing.leaders) or 'nobody'}"


def ending(view: View, cast: Cast) -> str:
    how = view.result.ending if view.result else ""
    if how == "deck":
        return "The deck ran out of tiles."
    if how == "turns":
        return f"Everyone has had {view.rules.max_turns} turns, and the lab is closing."
    complete = [seat for seat, creature in enumerate(view.creatures) if creature.is_complete]
    whose = (
        f"{cast.names[complete[0]]}'s creature is"
        if len(complete) == 1
        else f"The creatures of {marks(complete)} are"
    )
    return f"{whose} complete, with {len(view.awards)} Awards face up. It's alive!"


def breakdown(view: View, seat: Seat) -> list[str]:
    color = consistency(view.creatures[seat], view.rules.points)
    lines = [f"+{color.points} for {counted(color.tiles, f'{color.color} tile')}"] if color.tiles else []
    for standing in view.standings():
        if seat in standing.leaders:
            count = "" if standing.prize is GrandPrize.COMPLETED else f" ({standing.counts[seat]})"
            tied = ", tied" if len(standing.leaders) > 1 else ""
            lines.append(f"+{standing.points} {prize_title(standing.prize)}{count}{tied}")
    return lines or ["No points, but a very fine Torso."]
