"""The scores in words, while the game goes on and once it is over."""

from bot.games.abominations.scoring import GrandPrize, Standing, consistency
from bot.games.abominations.state import Phase
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from cogs.abominations.words import prize_name
from cogs.phrases import counted, marks, paragraph, scoreboard
from cogs.screens import Cast

LOW_DECK = 20
FEW_TURNS = 3


def progress(view: View) -> str:
    if view.result:
        return f"**Final score:** {scoreboard(view.result.totals)}"
    standings = view.standings()
    grand = [_lead(each) for each in standings if isinstance(each.prize, GrandPrize)]
    awards = [_lead(each) for each in standings if not isinstance(each.prize, GrandPrize)]
    return paragraph(
        f"**Score now:** {scoreboard(view.totals())}",
        f"👑 {' · '.join(grand)}",
        f"🏆 {' · '.join(awards)}" if awards else "",
        f"⏳ {_nearness(view)}",
    )


def _lead(standing: Standing) -> str:
    everyone = len(standing.leaders) == len(standing.counts)
    name = "Complete" if standing.prize is GrandPrize.COMPLETED else prize_name(standing.prize)
    return f"{name}: {'all tied' if everyone else marks(standing.leaders) or 'nobody'}"


def _usual_end(view: View) -> str:
    complete = any(creature.is_complete for creature in view.creatures)
    if view.awards_needed:
        awards = counted(view.awards_needed, "more 🏆 Award")
        return f"Until the end: {awards}{'' if complete else ' and a complete creature'}."
    if not complete:
        return "**The next complete creature ends the game!**"
    may_steal = view.phase in (Phase.BOLT, Phase.GO_MAD, Phase.STEAL) and view.rules.steal != "off"
    return "**The game ends this turn**" + (
        ", unless a theft leaves no creature complete!" if may_steal else "!"
    )


def _nearness(view: View) -> str:
    notes = [_usual_end(view)]
    if view.deck_size <= LOW_DECK:
        notes.append(f"It also ends when the deck runs out: {counted(view.deck_size, 'tile')} left.")
    turns_left = view.rules.max_turns - view.round + 1
    if turns_left <= FEW_TURNS:
        notes.append(
            "This is the last round." if turns_left == 1 else f"At most {turns_left} rounds are left."
        )
    return " ".join(notes)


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
            lines.append(f"+{standing.points} {prize_name(standing.prize)}{count}{tied}")
    return lines or ["No points, but a very fine Torso."]
