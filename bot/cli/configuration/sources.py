"""The environment and `.env` together, and which of them a setting comes from."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from bot.cli.configuration import env_file
from bot.cli.configuration.values import filled_in, unquoted
from bot.cli.mistakes import Mistake

T = TypeVar("T")

LIKENESS = 0.9  # DATABASE_URI is this like DATABASE_URL, and DATABASE_USER is not.
_COMMENT = re.compile(r"\s#(?!\S.*[./\\])")  # But not the # of `disk #2/igor.db`.


class Sources:
    """Names are in upper case, and a blank value counts as none."""

    def __init__(self, names: Collection[str], environment: Mapping[str, str | None]) -> None:
        self.file = env_file.env_file()
        self.env_text = env_file.text_of(self.file)
        self._in_file = env_file.values_in(self.env_text, names)
        self.environment = {
            name.upper(): value for name, value in environment.items() if value and unquoted(value)
        }
        self.values = self._in_file | {name: unquoted(value) for name, value in self.environment.items()}

    def read(self, name: str, meaning: Callable[[str, Path], T]) -> T | None:
        """`meaning` is given the value, filled in, and the folder from which a relative path starts."""
        if name not in self.values:
            return None
        try:
            text = filled_in(self.values[name], self.values, (name,))
            bare = [each.strip() for each in self.environment.values()]  # A quoted one is in neither text.
            if any(_COMMENT.search(each) for each in bare if each in text or each == self.values[name]):
                raise ValueError("seems to end in a comment, which only .env may have. Take it out")
            return meaning(text, self.folder_of(name))
        except ValueError as fault:
            raise Mistake(f"{name} ({self.origin_of(name)}) {fault}.") from None

    def origin_of(self, name: str) -> str:
        return "in the environment" if name in self.environment else f"in {self.file}"

    def folder_of(self, name: str) -> Path:
        """A relative path in `.env` means the same file wherever Igor is started."""
        return Path.cwd() if name in self.environment else self.file.parent

    def doubt_about(self, name: str) -> str | None:
        """Why a setting that is not set may have been meant to be."""
        is_named = os.environ.get("IGOR_ENV_FILE") or self.file.is_symlink()
        # With no token, this is a first start, which makes the file.
        if is_named and not self.file.exists() and "DISCORD_TOKEN" in self.values:
            return f"There is no file at {self.file}. Check IGOR_ENV_FILE."
        others = [each for each in self.values if name not in each]  # DATABASE_URL2 is no slip.
        if name not in self.values and (like := get_close_matches(name, others, 1, LIKENESS)):
            return f"{like[0]} ({self.origin_of(like[0])}) is not Igor's. Did you mean {name}?"
        return None
