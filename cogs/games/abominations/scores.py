"""The scores in words, while the game goes on and once it is over."""

from bot.games.abominations.scoring import GrandPrize, Standing, consistency
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import joined, layout, say, say_as, say_count
from cogs.ui.phrases import marks, paragraph, scoreboard
from cogs.ui.screens import Cast
from render.abominations.words import CONSISTENCY, color_count, outlook, prize_name


def progress(view: View) -> str:
    """Who leads each prize is left to the picture, and to Look closer."""
    if view.result:
        return say("Final scores: {scores}", scores=scoreboard(view.result.totals))
    end = outlook(view)
    return paragraph(
        say("Scores: {scores}", scores=scoreboard(view.totals())),
        layout("⏳ **{}**", end.words) if end.is_near else "",
    )


def ending(view: View, cast: Cast) -> str:
    how = view.result.ending if view.result else ""
    if how == "deck":
        return say("The deck ran out of tiles.")
    if how == "turns":
        return say_count(
            "Everyone has had {count} turn, and the lab is closing.",
            "Everyone has had {count} turns, and the lab is closing.",
            view.rules.max_turns,
        )
    if how == "time":
        return say("Time is up, so the creatures are scored as they stand.")
    complete = [seat for seat in range(len(view.creatures)) if view.is_complete(seat)]
    if len(complete) == 1:
        return say("{name}'s creature is complete. It's alive!", name=cast.names[complete[0]])
    return say("The creatures of {names} are complete. They're alive!", names=marks(complete))


def breakdown(view: View, seat: Seat) -> list[str]:
    """The lines that add up to the seat's score, as it stands."""
    color = consistency(view.creatures[seat], view.rules.points)
    lines = []
    if color.color and color.points:
        lines.append(layout("+{} {} ({})", color.points, CONSISTENCY, color_count(color.color, color.tiles)))
    lines += [_prize(each, seat) for each in view.standings() if seat in each.leaders and each.points]
    return lines or [say("No points, but a very fine Torso.")]


def _prize(standing: Standing, seat: Seat) -> str:
    line = layout("+{} {}", standing.points, prize_name(standing.prize))
    notes = [] if standing.prize is GrandPrize.COMPLETED else [str(standing.counts[seat])]
    notes += [say_as("for a prize", "tied")] * (len(standing.leaders) > 1)
    return layout("{} ({})", line, joined(", ", notes)) if notes else line
