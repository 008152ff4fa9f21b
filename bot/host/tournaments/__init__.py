"""Tournaments, which players know as events: sign-up, rounds of tables, and standings."""

from bot.host.tournaments import calendar
from bot.host.tournaments.actions import planning, rounds, sign_up
from bot.host.tournaments.actions.planning import LONGEST_NAME
from bot.host.tournaments.actions.rounds import PODIUM_STEPS
from bot.host.tournaments.actions.tables import placed_first
from bot.host.tournaments.calendar import Repeat
from bot.host.tournaments.model import MOST_PLAYERS, MOST_ROUNDS, Entrant, Match, Presence, Stage, Tournament
from bot.host.tournaments.posts import News, Podium, SignUp, Standings, Word
from bot.host.tournaments.results_file import results_csv
from bot.host.tournaments.service import Creature
from bot.host.tournaments.time_words import without_zone, zone_named

__all__ = [
    "LONGEST_NAME",
    "MOST_PLAYERS",
    "MOST_ROUNDS",
    "PODIUM_STEPS",
    "Creature",
    "Entrant",
    "Match",
    "News",
    "Podium",
    "Presence",
    "Repeat",
    "SignUp",
    "Stage",
    "Standings",
    "Tournament",
    "Word",
    "calendar",
    "placed_first",
    "planning",
    "results_csv",
    "rounds",
    "sign_up",
    "without_zone",
    "zone_named",
]
