"""What a player reads: messages with named arguments, which are put into a language when they are sent."""

from bot.wording.arguments import Channel, Code, Person, Role, When, button_called, option_called, to_type
from bot.wording.languages import ENGLISH, Language
from bot.wording.text import (
    Text,
    altered,
    command_name,
    declared,
    joined,
    labeled,
    layout,
    listed,
    noun,
    option_name,
    say,
    say_as,
    say_count,
    with_commas,
)

__all__ = [
    "ENGLISH",
    "Channel",
    "Code",
    "Language",
    "Person",
    "Role",
    "Text",
    "When",
    "altered",
    "button_called",
    "command_name",
    "declared",
    "joined",
    "labeled",
    "layout",
    "listed",
    "noun",
    "option_called",
    "option_name",
    "say",
    "say_as",
    "say_count",
    "to_type",
    "with_commas",
]
