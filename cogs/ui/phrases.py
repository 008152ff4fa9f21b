"""Small pieces of wording that every game uses."""

from collections.abc import Iterable, Sequence

from bot.games.protocol import Result, Seat
from bot.wording import altered, joined, layout, say, say_as, say_count
from bot.wording import listed as listed
from cogs.ui.screens import Cast
from render.marks import SEAT_MARKS
from render.protocol import side_sums
from render.teams import team_sums

LINE_LIMIT = 200
RECAP_LINES = 5

NOT_COUNTED = say("Nobody here took a turn, so this game doesn't count.")


def points(count: int) -> str:
    return say_count("{count} point", "{count} points", count)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, leaves names alone."""
    return altered(text, lambda words: words[:1].upper() + words[1:])


def paragraph(*lines: str | None) -> str:
    return joined("\n", filter(None, lines))


def caption(title: str, items: Iterable[str]) -> str:
    """What the picture shows anyway, in small print, so that the panel also works without it."""
    return layout(
        "-# **{}:** {}", title, joined(" · ", items) or say_as("a list with nothing in it", "empty")
    )


def mark(seat: Seat) -> str:
    return SEAT_MARKS[seat].emoji


def marks(seats: Iterable[Seat]) -> str:
    return "".join(map(mark, seats))


def scoreboard(scores: Iterable[object]) -> str:
    return " · ".join(f"{mark(seat)} {score}" for seat, score in enumerate(scores))


def team_scores(totals: Sequence[int], cast: Cast) -> str:
    """Nothing in a game without teams."""
    sums = sorted(team_sums(totals, cast.sitters).items(), key=lambda each: -each[1])
    return joined(" · ", [layout("{} **{}**", team.title, total) for team, total in sums]) if sums else ""


def head_start_lines(head_starts: Sequence[int], seat: Seat) -> list[str]:
    """For a seat's breakdown."""
    head_start = head_starts[seat] if head_starts else 0
    return [layout("+{} {}", head_start, say("Head start"))] if head_start else []


def winning_sides(result: Result, cast: Cast) -> list[str]:
    """The teams that won, or in a game without teams, the players."""
    return list(dict.fromkeys(map(cast.side_name, result.winners)))


def closing_line(result: Result, seat: Seat, cast: Cast) -> str:
    winners, own = winning_sides(result, cast), points(result.totals[seat])
    together = points(side_sums(result.totals, cast.sitters)[seat])
    if not result.winners:
        words = NOT_COUNTED
    elif seat not in result.winners:
        words = say_count(
            "**The game is over.** {winners} won, and you scored {points}. Thanks for playing!",
            "**The game is over.** {winners} won, and you scored {points}. Thanks for playing!",
            len(winners),
            winners=listed(winners),
            points=own,
        )
    elif len(winners) > 1:
        words = say(
            "**The game is over, and you share the win** with {points}. Magnificent!", points=together
        )
    elif cast.sitters[seat].team is not None:
        words = say("**The game is over, and your team won** with {points}. Magnificent!", points=together)
    else:
        words = say("**The game is over, and you won** with {points}. Magnificent!", points=own)
    return "🏁 " + words
