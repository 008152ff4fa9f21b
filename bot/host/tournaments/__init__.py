"""Tournaments, which players know as events: sign-up, rounds of tables, and standings."""

from bot.host.tournaments.actions import planning, rounds, sign_up
from bot.host.tournaments.actions.planning import LONGEST_NAME
from bot.host.tournaments.actions.rounds import PODIUM_STEPS
from bot.host.tournaments.actions.tables import placed_first
from bot.host.tournaments.calendar import (
    FROM_NOW,
    FURTHEST_DAYS,
    LONGEST_TEXT,
    ON_A_DAY,
    NeedsZone,
    Repeat,
    day_in_words,
    day_meant,
    in_figures,
    suggestions,
    wall_time,
)
from bot.host.tournaments.model import (
    MOST_PLAYERS,
    MOST_ROUNDS,
    Entrant,
    Match,
    Presence,
    SeriesEnd,
    Stage,
    Tournament,
)
from bot.host.tournaments.posts import News, Podium, SignUp, Standings, Word
from bot.host.tournaments.results_file import results_files
from bot.host.tournaments.service import Creature
from bot.host.tournaments.time_words import without_zone, zone_named

__all__ = [
    "FROM_NOW",
    "FURTHEST_DAYS",
    "LONGEST_NAME",
    "LONGEST_TEXT",
    "MOST_PLAYERS",
    "MOST_ROUNDS",
    "ON_A_DAY",
    "PODIUM_STEPS",
    "Creature",
    "Entrant",
    "Match",
    "NeedsZone",
    "News",
    "Podium",
    "Presence",
    "Repeat",
    "SeriesEnd",
    "SignUp",
    "Stage",
    "Standings",
    "Tournament",
    "Word",
    "day_in_words",
    "day_meant",
    "in_figures",
    "placed_first",
    "planning",
    "results_files",
    "rounds",
    "sign_up",
    "suggestions",
    "wall_time",
    "without_zone",
    "zone_named",
]
