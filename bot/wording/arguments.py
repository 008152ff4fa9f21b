"""Arguments by which the rules and the host speak of people, times and controls, and write no markup."""

from msgspec import Struct

from bot.wording.text import layout, option_name


class Person(Struct, frozen=True):
    id: int

    def __str__(self) -> str:
        return f"<@{self.id}>"


class Channel(Struct, frozen=True):
    id: int

    def __str__(self) -> str:
        return f"<#{self.id}>"


class Role(Struct, frozen=True):
    id: int

    def __str__(self) -> str:
        return f"<@&{self.id}>"


class When(Struct, frozen=True):
    """Reads as "in 2 hours", in the language of the reader's own app."""

    moment: float

    def __str__(self) -> str:
        return f"<t:{self.moment:.0f}:R>"


class Code(Struct, frozen=True):
    """A key, which is typed the same in every language, or a command, which its reader gets as a link."""

    typed: str

    def __str__(self) -> str:
        return f"`{self.typed}`"


def button_called(label: str) -> str:
    return layout("**{}**", label)


def option_called(name: str) -> str:
    return to_type(option_name(name))


def to_type(example: str) -> str:
    """Like `Code`, for words that are typed in the reader's own language."""
    return layout("`{}`", example)
