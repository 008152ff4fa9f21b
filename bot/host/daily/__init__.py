"""The daily deal: one game a day for a whole server, which each member plays alone and in private."""

from bot.host.daily.model import YOU, BestOfTheDay, Boast, DailyDeal, Go
from bot.host.daily.service import SHELF, Invitation, Ranked, Standing

__all__ = ["SHELF", "YOU", "BestOfTheDay", "Boast", "DailyDeal", "Go", "Invitation", "Ranked", "Standing"]
