"""Results, ratings and seasons."""

from bot.host.stats.service import GAMES_TO_SETTLE, Best, Period, Rank, Season, Standing
from bot.store.seasons import Champion

__all__ = ["GAMES_TO_SETTLE", "Best", "Champion", "Period", "Rank", "Season", "Standing"]
