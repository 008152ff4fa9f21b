"""A time by which a whole game must end, and how the time that is left is shared among its waits."""

from msgspec import Struct

from bot.host.durations import MINUTE
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.pace import SHORTEST_TURN

LAST_ROUND = 1 / 16  # Of the whole time: kept back, so that a round can follow the warning.
# A wait gets this many even shares, since most are over early and leave their time to the rest.
GENEROSITY = 1.75
LEAST_WAIT = 15 * MINUTE  # A game waits for a sleeper only if that leaves this for each wait to come.
SCORING_SECONDS = 10  # Scoring starts this early, so that the result is out by the stated time.


class TimeLimit(Struct, omit_defaults=True):
    """Its stopwatch stands still in a pause and in an outage, but for nobody's quiet hours."""

    watch: Stopwatch
    seconds: int
    is_warned: bool = False

    @property
    def ends_at(self) -> float:
        return self.watch.reaches(self.seconds)

    @property
    def scored_at(self) -> float:
        return self.watch.reaches(self.seconds - SCORING_SECONDS)

    @property
    def warning_at(self) -> float:
        return self.watch.reaches(self.seconds * (1 - LAST_ROUND))

    def can_stand_still_until(self, moment: float, waits_left: int) -> bool:
        return moment + max(1, waits_left) * LEAST_WAIT <= self.warning_at

    def share(self, now: float, waits_left: int, waits_a_round: int) -> int:
        """The seconds for a wait that begins now. A game that keeps to its estimate needs no warning."""
        share = (self.warning_at - now) * GENEROSITY / (max(1, waits_left) - 1 + GENEROSITY)
        seconds = int(max(share, self.seconds * LAST_ROUND / (waits_a_round + 1), SHORTEST_TURN))
        return seconds - seconds % MINUTE or seconds
