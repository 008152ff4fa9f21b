"""Which options of a PostgreSQL URL Igor ignores. The settings ask this, with or without a driver."""

from urllib.parse import parse_qsl

from msgspec import Struct

# They tune some other program's driver or pool, and protect nothing.
# fmt: off
_IGNORED = {
    "pgbouncer", "pool_mode", "pool_timeout", "pool_size", "connection_limit", "socket_timeout", "supa",
    "statement_cache_size", "prepared_statement_cache_size", "preparethreshold", "uselibpqcompat",
}
# fmt: on


class Connecting(Struct, frozen=True):
    """`ignored` is for whoever hosts the bot."""

    options: dict[str, str]
    ignored: list[str]


def connecting_to(url: str) -> Connecting:
    given = {name.lower(): value for name, value in parse_qsl(url.partition("?")[2])}
    advice = {"pgbouncer": " The pooler must be in session mode."}
    return Connecting(
        options={name: value for name, value in given.items() if name not in _IGNORED},
        ignored=[
            f"{name} in DATABASE_URL is ignored.{advice.get(name, '')}" for name in given if name in _IGNORED
        ],
    )
