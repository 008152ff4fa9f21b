"""The one limit on how often a person's presses can call someone else, or post a notice.

It spans records, since a new lobby costs nothing to open. Like the flood limit, it starts afresh with Igor.
"""

from typing import NamedTuple

from cachetools import TTLCache

from bot.games.protocol import Refusal
from bot.host.durations import MINUTE
from bot.host.world import World
from bot.wording import When, say

REMEMBERED_FOR = 10 * MINUTE
MOST_CALLS, MOST_NOTICES = 2, 6  # In that time: to one person, and in one channel.


class _Disturbance(NamedTuple):
    by: int
    about: int
    at: float


class Pestering:
    """Who has lately disturbed whom. An `audience` is the id of a person, or of a channel."""

    def __init__(self, world: World) -> None:
        self._clock = world.elapsed
        self._by_audience = TTLCache[int, list[_Disturbance]](100_000, REMEMBERED_FOR, timer=world.elapsed)

    def seconds_to_wait(self, by: int, audience: int, most: int) -> float:
        times = [each.at for each in self._recent(audience) if each.by == by]
        return times[-most] + REMEMBERED_FOR - self._clock() if len(times) >= most else 0

    def require_room(self, by: int, channel: int, now: float) -> None:
        """For another post there."""
        if seconds := self.seconds_to_wait(by, channel, MOST_NOTICES):
            raise Refusal(
                say(
                    "Steady on! You have set off a lot of posts here. You can do that again {when}.",
                    when=When(now + seconds),
                )
            )

    def count(self, by: int, audience: int, about: int) -> None:
        self._by_audience[audience] = [*self._recent(audience), _Disturbance(by, about, self._clock())]

    def forgive(self, audience: int, about: int, but: int | None = None) -> None:
        """What was taken up was no pestering: a call that was answered, or a game that went on."""
        if recent := self._recent(audience):
            self._by_audience[audience] = [each for each in recent if each.about != about or each.by == but]

    def _recent(self, audience: int) -> list[_Disturbance]:
        since = self._clock() - REMEMBERED_FOR
        return [each for each in self._by_audience.get(audience, ()) if each.at > since]
