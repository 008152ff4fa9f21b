"""Reading, checking and keeping a server's house rules."""

from bot.host.house_rules.actions import changes
from bot.host.house_rules.comparing import Difference, differences
from bot.host.house_rules.declaration import (
    STANDARDS,
    TABLE,
    TITLES,
    Rule,
    changed,
    declared,
    groups_of,
)
from bot.host.house_rules.former import former_rules
from bot.host.house_rules.history import Change, Overtaken, Revision
from bot.host.house_rules.kinds import MOST_CHANNELS, Channels, Names, Number, Numbers, OneChannel, Role, Time
from bot.host.house_rules.pace import (
    FEWEST_HOURS,
    LIVE,
    MOST_HOURS,
    PACE_NAMES,
    PACES,
    TODAY,
    USUAL_HOURS,
    Pace,
    TurnTime,
    is_live,
    pace_called,
    today,
)
from bot.host.house_rules.reading import RULES, RulesFile, check_size, known_key, nearest_key, read_file
from bot.host.house_rules.server import DEFAULT, PresetChoice, ServerRules, preset_title, rules_title
from bot.host.house_rules.table_rules import TableRules, is_channel_allowed
from bot.host.house_rules.terms import Terms
from bot.host.house_rules.tidying import BadRules, quoted, squashed, tidied
from bot.host.house_rules.trials import USUAL_SEATS, Summary, Trial
from bot.host.house_rules.writing import write

__all__ = [
    "DEFAULT",
    "FEWEST_HOURS",
    "LIVE",
    "MOST_CHANNELS",
    "MOST_HOURS",
    "PACES",
    "PACE_NAMES",
    "RULES",
    "STANDARDS",
    "TABLE",
    "TITLES",
    "TODAY",
    "USUAL_HOURS",
    "USUAL_SEATS",
    "BadRules",
    "Change",
    "Channels",
    "Difference",
    "Names",
    "Number",
    "Numbers",
    "OneChannel",
    "Overtaken",
    "Pace",
    "PresetChoice",
    "Revision",
    "Role",
    "Rule",
    "RulesFile",
    "ServerRules",
    "Summary",
    "TableRules",
    "Terms",
    "Time",
    "Trial",
    "TurnTime",
    "changed",
    "changes",
    "check_size",
    "declared",
    "differences",
    "former_rules",
    "groups_of",
    "is_channel_allowed",
    "is_live",
    "known_key",
    "nearest_key",
    "pace_called",
    "preset_title",
    "quoted",
    "read_file",
    "rules_title",
    "squashed",
    "tidied",
    "today",
    "write",
]
