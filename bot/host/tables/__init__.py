"""Tables: lobbies, seats, moves, deadlines and what to announce."""

from bot.host.tables.actions import closing, ending, lobby, manage, play, seats, sides
from bot.host.tables.actions.adjusting import adjust, changes_in
from bot.host.tables.actions.deadlines import IDLE_LIFE
from bot.host.tables.actions.ending import electorate, may_end_alone, voters, votes_needed
from bot.host.tables.actions.fair_go import waits_in
from bot.host.tables.actions.lineup import starts_at, teams_lack
from bot.host.tables.actions.lobby import STRENGTHS, lineup_of
from bot.host.tables.actions.manage import seat_kept_until
from bot.host.tables.actions.paces import usual_length, without_today
from bot.host.tables.actions.pings import as_it_stands
from bot.host.tables.actions.seats import MISSES_UNTIL_AWAY
from bot.host.tables.history import BEATS_A_ROW, Entry
from bot.host.tables.matchmaking import Found
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.parts import Block
from bot.host.tables.model.posts import (
    Admit,
    Archive,
    Board,
    Direct,
    Lobby,
    MakeThread,
    Notice,
    Scene,
    Tidy,
    Up,
)
from bot.host.tables.model.reasons import CALLS, Call, Closure, Topic, Why
from bot.host.tables.model.table import Fixture, Player, Status, Table
from bot.host.tables.opening import ChannelTaken, Place, TableRequest
from bot.host.tables.privacy import FORMER_PLAYER
from bot.host.tables.reader import PlanOutcome, TableReader
from bot.host.tables.seat_views import SeatView
from bot.host.tables.service import Action

__all__ = [
    "BEATS_A_ROW",
    "CALLS",
    "FORMER_PLAYER",
    "IDLE_LIFE",
    "MISSES_UNTIL_AWAY",
    "STRENGTHS",
    "Action",
    "Admit",
    "Archive",
    "Block",
    "Board",
    "Call",
    "ChannelTaken",
    "Closure",
    "Direct",
    "Edit",
    "Entry",
    "Fixture",
    "Found",
    "Lobby",
    "MakeThread",
    "Notice",
    "Place",
    "PlanOutcome",
    "Player",
    "Scene",
    "SeatView",
    "Status",
    "Table",
    "TableReader",
    "TableRequest",
    "Tidy",
    "Topic",
    "Up",
    "Why",
    "adjust",
    "as_it_stands",
    "changes_in",
    "closing",
    "electorate",
    "ending",
    "lineup_of",
    "lobby",
    "manage",
    "may_end_alone",
    "play",
    "seat_kept_until",
    "seats",
    "sides",
    "starts_at",
    "teams_lack",
    "usual_length",
    "voters",
    "votes_needed",
    "waits_in",
    "without_today",
]
