"""What the two teams are called, and how they stand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.games.protocol import Seat
from bot.wording import layout, say
from render.protocol import Sitter, side_sums


class Team(NamedTuple):
    emoji: str
    name: str

    @property
    def title(self) -> str:
        return layout("{} {}", self.emoji, self.name)


TEAMS = (Team("🦇", say("Team Bat")), Team("🦴", say("Team Bone")))


def teams_of(seats: Iterable[Seat], sitters: Sequence[Sitter]) -> list[Team]:
    """Empty in a game without teams."""
    numbers = {sitters[seat].team for seat in seats}
    return [team for number, team in enumerate(TEAMS) if number in numbers]


def team_sums(totals: Sequence[int], sitters: Sequence[Sitter]) -> dict[Team, int]:
    """Empty in a game without teams."""
    sums = {sitter.team: total for sitter, total in zip(sitters, side_sums(totals, sitters), strict=False)}
    return {team: sums[number] for number, team in enumerate(TEAMS) if number in sums}
