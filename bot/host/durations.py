"""Time in seconds, in words and as dates."""

from datetime import UTC, datetime

from bot.wording import say_count

MINUTE, HOUR, DAY = 60, 3600, 86400


def duration(seconds: int) -> str:
    if seconds % DAY == 0 and seconds != DAY:
        return say_count("{count} day", "{count} days", seconds // DAY)
    if seconds % HOUR == 0:
        return say_count("{count} hour", "{count} hours", seconds // HOUR)
    if seconds % MINUTE == 0:
        return say_count("{count} minute", "{count} minutes", seconds // MINUTE)
    return say_count("{count} second", "{count} seconds", seconds)


def date_of(moment: float) -> datetime:
    return datetime.fromtimestamp(int(moment), UTC)
