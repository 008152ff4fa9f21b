"""The scores in words, while the game goes on and once it is over."""

from bot.games.abominations.scoring import GrandPrize, Standing, consistency
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import joined, layout, say, say_as, say_count, with_commas
from cogs.games.abominations.objectives import objective_lines
from cogs.ui.phrases import head_start_lines, marks, paragraph, scoreboard
from cogs.ui.screens import Cast
from render.abominations.objectives import objective_points
from render.abominations.words import CONSISTENCY, color_count, outlook, prize_name, short_prize_name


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
    if how == "stuck":
        return say("No tile can ever be played or stolen again.")
    if how == "time":
        return say("Time is up, so the creatures are scored as they stand.")
    complete = [seat for seat in range(len(view.creatures)) if view.is_complete(seat)]
    if not (view.result and view.result.winners and set(view.result.winners) <= set(complete)):
        if len(complete) == 1:
            return say("{name}'s creature is complete, but points decide.", name=cast.names[complete[0]])
        return say("The creatures of {names} are complete, but points decide.", names=marks(complete))
    if len(complete) == 1:
        return say("{name}'s creature is complete. It's alive!", name=cast.names[complete[0]])
    return say("The creatures of {names} are complete. They're alive!", names=marks(complete))


def breakdown(view: View, seat: Seat) -> list[str]:
    """The lines that add up to the seat's score, as it stands."""
    color = consistency(view.creatures[seat], view.rules.points)
    lines = head_start_lines(view.head_starts, seat)
    if color.color and color.points:
        lines.append(layout("+{} {} ({})", color.points, CONSISTENCY, color_count(color.color, color.tiles)))
    lines += [_prize(each, seat) for each in view.standings() if seat in each.leaders and each.points]
    if not (lines or objective_points(view, seat)):
        lines.append(say("No points, but a very fine Torso."))
    return lines + objective_lines(view, seat)


def chase(view: View, seat: Seat) -> str:
    """Each face-up Award that is not in the seat's breakdown, by name, and how far behind the seat is."""
    awards = [each for each in view.standings() if each.prize in view.awards and seat not in each.leaders]
    gaps = [(max(each.counts) - each.counts[seat], short_prize_name(each.prize)) for each in awards]
    behind = [
        say_as("an Award, and how far behind", "{prize} by {gap}", prize=name, gap=gap)
        for gap, name in sorted(gaps, key=lambda each: each[0])
        if gap
    ]
    unclaimed = [name for gap, name in gaps if not gap]
    sentences = [
        say("Behind in {prizes}.", prizes=with_commas(behind)) if behind else "",
        say("Nobody leads in {prizes}.", prizes=with_commas(unclaimed)) if unclaimed else "",
    ]
    return layout("🏆 {}", joined(" ", [each for each in sentences if each])) if awards else ""


def _prize(standing: Standing, seat: Seat) -> str:
    line = layout("+{} {}", standing.points, prize_name(standing.prize))
    notes = [] if standing.prize is GrandPrize.COMPLETED else [str(standing.counts[seat])]
    notes += [say_as("for a prize", "tied")] * (len(standing.leaders) > 1)
    return layout("{} ({})", line, with_commas(notes)) if notes else line
