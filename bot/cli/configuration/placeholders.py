"""Filling in `${NAME}` in a setting, as a shell or Docker Compose would have."""

import re
from collections.abc import Mapping

from bot.cli.configuration.database_url import is_postgres

LONGEST = 10_000

_BRACED = r"\$\{(?P<braced>\w+)(?::?-(?P<default>[^${}]*))?\}"
_BARE = r"\$(?P<bare>[A-Za-z_]\w*)|%(?P<windows>[A-Za-z_]\w{2,})%"
# The templates of hosting companies and of other tools, which Igor cannot fill in.
_FOREIGN = re.compile(r"(?:\$?\{\{|\$[{(])\s*(?P<name>[\w.-]*)")


def filled_in(text: str, values: Mapping[str, str], within: tuple[str, ...] = ()) -> str:
    """`values` are by upper-case name. Raises `ValueError`, which names the placeholder and nothing else."""

    def value_for(match: re.Match[str]) -> str:
        found = match.groupdict()
        name = found["braced"] or found["bare"] or found["windows"]
        if name.upper() in within:
            raise ValueError(f"uses {name}, which is made from itself")
        if value := values.get(name.upper()) or found["default"]:
            return filled_in(value, values, (*within, name.upper()))
        if within and not found["braced"]:  # Part of a value that was filled in: a password, say.
            return match[0]
        raise ValueError(f"uses {name}, which is not set. Set it, or write its value in its place")

    # In a URL, a bare $ or % belongs to the password.
    pattern = _BRACED if is_postgres(text) else f"{_BRACED}|{_BARE}"
    if foreign := _FOREIGN.search(re.sub(pattern, "", text)):
        name = foreign["name"] or "something"
        raise ValueError(f"still has a placeholder for {name}, which I cannot fill in. Write its value there")
    if len(filled := re.sub(pattern, value_for, text)) > LONGEST:
        raise ValueError(f"is longer than {LONGEST} characters")
    return filled
