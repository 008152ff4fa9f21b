"""The hours in which someone wants no pings."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

MOST_QUIET_HOURS = 12


class QuietHours(Struct, frozen=True):
    """From `start` o'clock to `end` o'clock by the person's own wall clock, so daylight saving is minded."""

    zone: str
    start: int
    end: int

    @property
    def hours(self) -> int:
        return (self.end - self.start) % 24

    def spans(self, since: float) -> Iterator[tuple[float, float]]:
        """Every quiet spell that ends after `since`, for ever."""
        zone = ZoneInfo(self.zone)
        start = datetime.combine(
            datetime.fromtimestamp(since, zone) - timedelta(days=1), time(self.start), zone
        )
        while True:
            if (end := (start + timedelta(hours=self.hours)).timestamp()) > since:
                yield min(start.timestamp(), end), end
            start += timedelta(days=1)

    def fall_between(self, start: float, end: float) -> bool:
        return next(self.spans(start))[0] < end

    def over_at(self, now: float) -> float | None:
        """When the present quiet spell ends, or None outside one."""
        start, end = next(self.spans(now))
        return end if start <= now else None
