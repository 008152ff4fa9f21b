"""Results, ratings, seasons, rivals and the album."""

from bot.host.stats.album import Creature, Spread
from bot.host.stats.rivals import Duel, Lead
from bot.host.stats.service import GAMES_TO_SETTLE, Period, Rank, Season, Standing
from bot.store.rivalries import Rivalry
from bot.store.seasons import Champion

__all__ = [
    "GAMES_TO_SETTLE",
    "Champion",
    "Creature",
    "Duel",
    "Lead",
    "Period",
    "Rank",
    "Rivalry",
    "Season",
    "Spread",
    "Standing",
]
