"""Reading DATABASE_URL, so that nothing is taken for a new SQLite file by accident. No message quotes it."""

import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from bot.cli.configuration.values import path_in
from bot.store.backends import Database

FORMS = "must be the path of a SQLite file, or postgresql://USER:PASSWORD@HOST:PORT/DATABASE"

_POSTGRES = re.compile(r"(?i)postgres(?:ql)?(?:\+\w+)?://")
SQLITE = re.compile(r"(?i)^sqlite3?(?:\+\w+)?:(?:///?)?")
_QUERY = re.compile(r"\?(\w+=[^/\\]*)?$")
_NO_PATH = re.compile(
    r"""(?ix)
    ^(?![a-z]:[^@]*$) [^/\\]* [:@]  # A scheme, a user or a port, but not a Windows drive.
    | :// | \b(?:password|pwd|dbname|database|host|server)\s*=
    | ^(?:none|null|undefined|false)$ | ^<.*>$  # What a template leaves where its value is missing.
    """
)
_HOST_AND_NAME = re.compile(r"(?i)(?://)?(?P<host>localhost|[\w-]+(?:\.[\w-]+)+)/[\w-]+")


def is_postgres(text: str) -> bool:
    return bool(_POSTGRES.match(text))


def database_in(text: str, folder: Path) -> Database:
    """A relative path starts from `folder`. Raises `ValueError`."""
    if match := _POSTGRES.match(text):
        return _postgres_url(f"postgresql://{text[match.end() :]}")
    text = SQLITE.sub("", text)
    if query := _QUERY.search(text):
        if not {"ro", "memory"}.isdisjoint(parse_qs(query[1] or "").get("mode", ())):
            raise ValueError("asks for a database that cannot keep games. Leave out its `mode`")
        text = text[: query.start()]
    address = _HOST_AND_NAME.fullmatch(text)
    if not text or _NO_PATH.search(text) or (address and not (folder / address["host"]).is_dir()):
        raise ValueError(FORMS)
    return path_in(text, folder)


def _postgres_url(url: str) -> str:
    """A password with such a character would be taken for part of the address, and shown with it."""
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = None
    if parts is None or parts.fragment or url.count("@") > min(1, parts.netloc.count("@")):
        raise ValueError(
            "is ambiguous. In a password, write @ as %40, / as %2F, # as %23, ? as %3F, [ as %5B"
        )
    hosts = parts.netloc.rpartition("@")[2].split(",")
    if not all(re.fullmatch(r"(\[.*\]|[^:]*)(:[0-9]{1,5})?", host) for host in hosts):
        raise ValueError(FORMS)
    return url
