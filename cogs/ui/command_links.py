"""The commands that a message names, as links that can be tapped.

A link works only under a command's English name, and Discord shows it so in every language. Where the
reader's app has another name for it, that follows in brackets.
"""

import re
from collections.abc import Mapping
from functools import partial

from bot.wording import Language

_LINK = re.compile(r"<(/[-\w ]+):\d+>(?: \((`/[-\w ]+`)\))?")
_ids: dict[str, int] = {}  # A process serves one application.


def link_commands_to(ids: Mapping[str, int]) -> None:
    """Discord's ids, by the names of the top-level commands."""
    _ids.clear()
    _ids.update(ids)


def with_links(text: str, language: Language, app: Language | None = None) -> str:
    """For a message's content or an embed's body. `app` is the language of the reader's app, if known."""
    return language(text, partial(_link, app or language))


def without_links(words: str) -> str:
    """For words that were meant for a message, and go into a file."""
    return _LINK.sub(lambda link: link[2] or f"`{link[1]}`", words)


def as_shown(words: str) -> str:
    """As many letters as the reader sees of each command."""
    return re.sub(r"<(/[-\w ]+):\d+>", r"\1", words).replace("`", "")


def _link(app: Language, command: str) -> str:
    name = app.command_called(command)
    if (id := _ids.get(command[1:].partition(" ")[0])) is None:
        return f"`{name}`"
    return f"<{command}:{id}>" + ("" if name == command else f" (`{name}`)")
