"""Tables: lobbies, seats, moves, deadlines and what to announce. Knows no Discord."""

import zoneinfo

# Zones come from the tzdata package alone, since a machine's own list may be years old.
zoneinfo.reset_tzpath(())
zoneinfo.ZoneInfo.clear_cache()
