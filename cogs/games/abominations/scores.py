"""The scores in words, while the game goes on and once it is over."""

from bot.games.abominations.scoring import GrandPrize, Standing, consistency
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from cogs.ui.phrases import marks, paragraph, scoreboard
from cogs.ui.screens import Cast
from render.abominations.words import CONSISTENCY, outlook, prize_name
from render.words import counted


def progress(view: View) -> str:
    """Who leads each prize is left to the picture, and to Look closer."""
    if view.result:
        return f"Final scores: {scoreboard(view.result.totals)}"
    end = outlook(view)
    return paragraph(f"Scores: {scoreboard(view.totals())}", f"⏳ **{end.words}**" if end.is_near else "")


def ending(view: View, cast: Cast) -> str:
    how = view.result.ending if view.result else ""
    if how == "deck":
        return "The deck ran out of tiles."
    if how == "turns":
        return f"Everyone has had {view.rules.max_turns} turns, and the lab is closing."
    if how == "time":
        return "Time is up, so the creatures are scored as they stand."
    complete = [seat for seat in range(len(view.creatures)) if view.is_complete(seat)]
    if len(complete) == 1:
        return f"{cast.names[complete[0]]}'s creature is complete. It's alive!"
    return f"The creatures of {marks(complete)} are complete. They're alive!"


def breakdown(view: View, seat: Seat) -> list[str]:
    """The lines that add up to the seat's score, as it stands."""
    color = consistency(view.creatures[seat], view.rules.points)
    lines = [f"+{color.points} {CONSISTENCY} ({counted(color.tiles, f'{color.color} tile')})"] * bool(
        color.points
    )
    lines += [_prize(each, seat) for each in view.standings() if seat in each.leaders and each.points]
    return lines or ["No points, but a very fine Torso."]


def _prize(standing: Standing, seat: Seat) -> str:
    line, is_tied = f"+{standing.points} {prize_name(standing.prize)}", len(standing.leaders) > 1
    if standing.prize is GrandPrize.COMPLETED:
        return f"{line} (tied)" if is_tied else line
    return f"{line} ({standing.counts[seat]}, tied)" if is_tied else f"{line} ({standing.counts[seat]})"
