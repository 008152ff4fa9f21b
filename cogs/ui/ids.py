"""Component ids: a name, then its arguments, joined by colons.

Buttons already posted must keep working, so a released name never changes its arguments or its meaning.
"""

import re
from enum import StrEnum


class Act(StrEnum):
    # The lobby. Each takes the table first.
    JOIN = "join"
    LEAVE_LOBBY = "unjoin"
    ADD_COMPUTER = "computer"
    START = "start"
    PLAY_NOW = "now"
    PACE = "pace"  # With nothing picked, it shows them all.
    PRESET = "preset"  # A built-in preset's key. Its changes are laid over the table's rules.
    ASK_GUEST = "guest"
    ADD_GUEST = "guestname"
    OPTIONS = "options"
    PICK_COMPUTER = "strength"
    REMOVE = "remove"  # The lineup.
    INVITE = "invite"
    INVITE_ONLY = "private"  # 0 or 1.
    STARTS_WITH = "autostart"
    OPEN_HANDS = "hands"  # 0 or 1.
    LOBBY_RULES = "lobbyrules"
    PICK_PRESET = "pickpreset"  # The menu's number.
    RULE_SWITCH = "switch"  # 0 or 1, for the rule that the game offers in its lobby.
    REMATCH = "rematch"
    TAKE_SEAT = "sit"  # Join, from a list of open seats.
    JOIN_TEAM = "team"  # The team.
    TEAMS = "teams"
    PUT_IN_TEAM = "toteam"  # The lineup, the team.
    HEAD_STARTS = "heads"
    HEAD_START_FOR = "headfor"  # The lineup.
    GIVE_HEAD_START = "headstart"  # The lineup, the place in it.

    # The panel. Each takes the table first.
    PLAY = "play"
    REOPEN = "reopen"  # Play, on a panel that has been closed or covered.
    PASS_TO = "pass"  # The seat.
    SEAT = "seat"  # The seat.
    CHOOSE = "c"  # The seat, its decision number, the game's own code.
    FOLLOW_HINT = "d"  # The same.
    HINT = "hint"  # The seat, its decision number.
    HINT_AT = "h"  # The seat, its decision number, the code of the screen to stay on.
    RESUME = "r"  # The same. It only ever shows a screen.
    MORE = "more"  # The seat, its decision number, whose creature is in hand, the code to go back to.
    CLOSER_AT = "z"  # The seat, its decision number, whose creature, 1 for text only, the code to go back to.
    UNDO = "undo"  # The seat, its decision number.
    PLAY_PLAN = "plan"  # The same.
    PLAN_AT_ONCE = "atonce"  # The same; 0 or 1.
    DROP_PLAN = "unplan"  # The seat, its decision number.
    PICTURES_ONLY = "pictures"  # The same; 0 or 1.
    HAND_OVER = "away"
    HAND_OVER_SEAT = "awayseat"  # The seat.
    COME_BACK = "back"
    COME_BACK_SEAT = "backseat"  # The seat.

    # Looking. Each takes the table first.
    BOARD = "board"
    CLOSER = "closer"  # The seat, or ANY_SEAT; 1 for text only.
    SHOW_ALL = "show"
    STORY = "story"
    SCORES = "scores"
    FILM = "film"
    HISTORY = "history"  # A position in the log, or LATEST; 1 to look onward from it, 0 to look back.
    LOG_FILE = "logfile"
    RULES = "rules"  # The table may be 0. The game, the page.

    # Seats and the table. Each takes the table first.
    ASK_TO_LEAVE = "quit"
    LEAVE = "leave"
    ASK_FOR_SEAT = "ask"  # The seat.
    ANSWER = "answer"  # The asker; 0 or 1.
    ASK_TO_END = "askend"
    END = "end"
    CLOSE_LOBBY = "closelobby"
    VOTE_TO_END = "voteend"  # 0 or 1.
    NUDGE = "nudge"
    SKIP = "skip"  # The member, or 0 for all who are late.
    REPLACE = "replace"  # The member. It asks before either of the next two.
    WARN = "warn"  # The member.
    FREE_SEAT = "freeseat"  # The member.
    CHANGE_PACE = "repace"  # The pace, as in the lobby's menu.
    PAUSE = "pause"
    UNPAUSE = "unpause"

    # The daily deal.
    DAILY = "daily"
    BEGIN_DAILY = "dealme"
    DAILY_RULES = "dailyrules"  # The game, the page.
    DAILY_RESULTS = "dailyall"  # The deal, the page.
    SHOW_DAILY = "dailyshow"  # The deal.

    OPEN = "open"  # The game.
    HELP = "help"
    COMMANDS = "commands"
    SET_UP = "setup"
    FIND_GAME = "find"
    CANCEL = "cancel"
    MY_GAMES = "games"  # The page.
    GAMES_TO_LEAVE = "quitwhich"  # The page.
    ALL_TABLES = "tables"  # The page.
    PINGS = "pings"
    SETTINGS = "settings"
    LANGUAGE = "language"
    PICK_ZONE = "zone"  # What was given along with it, or nothing: the pings, and the two quiet hours.
    QUIET_HOURS = "quiet"
    NO_QUIET_HOURS = "awake"
    EXPORT_DATA = "export"
    ASK_TO_DELETE_DATA = "forget"
    DELETE_DATA = "forgetme"  # Whoever was asked to confirm it.
    STATS = "stats"  # The game.
    STATS_OF = "statsof"  # The game, the period.
    BEST_CREATURE = "best"  # The game.
    RIVALS = "rivals"  # The game.
    PICK_RIVAL = "rival"  # The game.
    CHAMPIONS = "champions"  # The game, the page.
    MANAGE_STATS = "statsadmin"  # The game, the period, the page of those who are hidden.
    HIDE = "hide"  # The game, the period, which menu.
    UNHIDE = "unhide"  # The game, the period.
    ASK_TO_END_SEASON = "askseason"  # The game, the season.
    END_SEASON = "endseason"  # The same.

    # The album. Each takes the creature's table, bar the menu.
    ALBUM = "album"  # The table may be 0, for the newest.
    PICK_CREATURE = "creature"
    ASK_TO_RENAME = "askname"
    RENAME = "rename"
    ALBUM_FILM = "albumfilm"
    SHOW_CREATURE = "showcreature"
    SHOW_FILM = "showfilm"


class EventAct(StrEnum):
    """Each takes the event first."""

    ASK_TIME = "evask"
    PICK_START = "evpick"  # The three numbers of a `Pick`, and which menu changes it, or "show".
    USE_PICK = "evpicked"  # Its day and its minute.
    TYPE_TIME = "evtype"
    SET_TIME = "evtime"
    TYPE_ZONE = "evwhere"
    SET_ZONE = "evcity"
    PICK_ZONE = "evzone"
    POST = "evpost"  # The start that was shown.
    MOVE = "evmove"  # The start that was shown.
    JOIN = "evjoin"
    WITHDRAW = "evleave"
    GIVE_UP_PLACE = "evgiveup"
    MINE = "evmine"
    OF_TABLE = "evof"  # It takes one of the event's tables instead.
    EVERYONE = "evall"  # The page, from 1, or 0 for one's own.
    RULES = "evrules"
    LESSON = "evlesson"  # The page.
    MANAGE = "evmanage"
    ASK_TO_START = "evready"
    START = "evstart"
    ADD = "evadd"
    ASK_TO_REMOVE = "evwho"
    REMOVE = "evremove"  # The user.
    ASK_TO_CANCEL = "evsure"
    CANCEL = "evcancel"  # 1 if its repeats go on.
    STOP_REPEATING = "evlast"
    EXPORT = "evcsv"
    ASK_DETAILS = "evedit"
    SET_DETAILS = "evdetails"
    ASK_TO_END = "evshorten"
    END = "evend"  # The round that is to be the last.
    LIST = "evlist"  # It takes only a page of one's events.


ANY_SEAT = 9
LATEST = 999_999_999


def component_id(name: str, *arguments: int | str) -> str:
    return ":".join([name, *(each if isinstance(each, str) else str(int(each)) for each in arguments)])


def number_in(word: str) -> int | None:
    """None unless this part of an id, or this pick, is a number that the database can hold."""
    return int(word) if re.fullmatch(r"[0-9]{1,19}", word) and int(word) < 2**63 else None
