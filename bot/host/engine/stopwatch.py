"""Time that counts against someone: it stands still in their quiet hours, in a pause and in an outage."""

import heapq
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from bot.host.people.quiet_hours import QuietHours

Span = tuple[float, float]


class Stopwatch(Struct, frozen=True, omit_defaults=True):
    since: float
    quiet: QuietHours | None = None
    stops: tuple[Span, ...] = ()

    def stopped_for(self, spans: Iterable[Span]) -> "Stopwatch":
        """Spans may overlap or repeat; no moment is taken off twice."""
        stops: list[Span] = []
        for start, end in sorted([*self.stops, *(span for span in spans if span[1] > self.since)]):
            if stops and start <= stops[-1][1]:
                stops[-1] = (stops[-1][0], max(stops[-1][1], end))
            else:
                stops.append((start, end))
        return replace(self, stops=tuple(stops))

    def as_of(self, now: float) -> "Stopwatch":
        """Without whatever lies in the future, as it can once the machine's clock has been put back."""
        stops = tuple((start, min(end, now)) for start, end in self.stops if start < now)
        return replace(self, since=min(self.since, now), stops=stops)

    def reaches(self, seconds: float) -> float:
        """The time at which it will have run for this long."""
        now = self.since
        for start, end in self._stops():
            if start - now >= seconds:
                break
            seconds -= max(0, start - now)
            now = max(now, end)
        return now + seconds

    def _stops(self) -> Iterable[Span]:
        return heapq.merge(self.stops, self.quiet.spans(self.since)) if self.quiet else self.stops
