"""One connection to PostgreSQL. libpq reads the URL; Igor adds some aliases, and encryption by default."""

import logging
import ssl
from ipaddress import ip_address
from itertools import zip_longest
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import TupleRow
from psycopg.types.numeric import Int8BinaryDumper

from bot.store.backends.postgres_url import connecting_to
from bot.store.driver import Unusable

CONNECT_SECONDS = 10
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_NO = ("0", "false", "no", "off", "disable")
# A process that vanishes in mid-transaction must not hold its tables' rows for ever.
_SETTINGS = {"idle_in_transaction_session_timeout": "60s"}
_SET = "SELECT set_config(name, value, false) FROM unnest($1::text[], $2::text[]) AS each(name, value)"

# Its warnings are about tidying up after an error that it raises anyway, and may quote a row.
logging.getLogger("psycopg").setLevel(logging.ERROR)


class Connection(psycopg.AsyncConnection[TupleRow]):
    async def cancel_safe(self, *, timeout: float = 0) -> None:  # noqa: ASYNC109
        """Hang up on a cancelled query. psycopg would wait 10 seconds more for a server that may be gone."""
        await self.close()


async def connect(url: str, *first_statements: str) -> Connection:
    parameters, settings = parameters_of(url)
    try:
        connection = await Connection.connect(
            autocommit=True, cursor_factory=psycopg.AsyncRawCursor, **parameters
        )
    except UnicodeError:
        raise Unusable("DATABASE_URL cannot be understood: its HOST is no host's name.") from None
    # As in SQLite, there is one kind of whole number. So each statement is prepared only once, too.
    for kind in (int, bool):
        connection.adapters.register_dumper(kind, Int8BinaryDumper)
    try:
        # PgBouncer refuses settings that come with the login.
        await connection.execute(_SET, [[*settings], [*settings.values()]])
        for sql in first_statements:
            await connection.execute(sql)
    except BaseException:
        await connection.close()
        raise
    return connection


def parameters_of(url: str) -> tuple[dict[str, Any], dict[str, str]]:
    """libpq's parameters, and the server's settings. Asks nothing of the network."""
    known = {option.keyword.decode(): option.val for option in psycopg.pq.Conninfo.get_defaults()}
    address, _, query = url.partition("?")
    pairs = [pair.partition("=") for pair in query.split("&")]
    # Hosting companies write a bare = and + in `options`, which libpq would not take.
    native = [
        f"{name.lower()}={value}" for name, _, value in pairs if name.lower() in known.keys() - {"options"}
    ]
    others = connecting_to(url).options
    try:
        given = conninfo_to_dict(f"{address}?{'&'.join(native)}", options=others.get("options"))
    except (psycopg.ProgrammingError, UnicodeError):  # Its own words may quote the password.
        raise Unusable(
            "DATABASE_URL cannot be understood. Its form is postgresql://USER:PASSWORD@HOST:PORT/DATABASE. "
            "In a password, write % as %25, and a space as %20."
        ) from None
    parameters = {name: str(value) for name, value in given.items() if value}
    if "service" in parameters and "sslmode" not in parameters:  # libpq does not tell what is in one.
        raise Unusable("DATABASE_URL names a service, so it must give its sslmode too.")
    in_force = {name: value.decode() for name, value in known.items() if value} | parameters
    settings = {name: value for name, value in others.items() if name not in known}
    aliases: dict[str, str] = {
        name: settings.pop(name).lower() for name in ("ssl", "sslaccept") if name in settings
    }
    if "schema" in settings:
        settings["search_path"] = settings.pop("schema")
    if not in_force.get("connect_timeout", "0").isdecimal():
        raise Unusable("connect_timeout in DATABASE_URL must be a whole number of seconds.")
    defaults = {
        "connect_timeout": in_force.get("connect_timeout", CONNECT_SECONDS),
        "fallback_application_name": "igor",
    }
    encryption = _encryption(in_force, aliases, is_chosen="sslmode" in parameters)
    return defaults | parameters | encryption | {"client_encoding": "UTF8"}, _SETTINGS | settings


def _encryption(in_force: dict[str, str], aliases: dict[str, str], *, is_chosen: bool) -> dict[str, str]:
    """Of all that is asked for, the strictest counts."""
    asked, certificates = [in_force.get("sslmode", "prefer")], in_force.get("sslrootcert")
    if asked[0] not in _SSL_MODES:
        raise Unusable(f"DATABASE_URL cannot be understood: sslmode is one of {', '.join(_SSL_MODES)}.")
    if not is_chosen and _leaves_the_machine(in_force):
        asked.append("require")
    if (mode := aliases.get("ssl", "no")) not in _NO:
        asked.append(mode if mode in _SSL_MODES else "require")
    if aliases.get("sslaccept") == "strict" or certificates == "system":
        asked.append("verify-full")
        # The libpq in psycopg's wheels does not know where this machine keeps its certificates.
        if certificates in (None, "system") and not (certificates := ssl.get_default_verify_paths().cafile):
            raise Unusable("This machine has no file of trusted certificates. Name one in sslrootcert.")
    return {"sslmode": max(asked, key=_SSL_MODES.index)} | (
        {"sslrootcert": certificates} if certificates else {}
    )


def _leaves_the_machine(in_force: dict[str, str]) -> bool:
    names, addresses = (in_force.get(key, "").split(",") for key in ("host", "hostaddr"))
    return not all(
        _is_local(address or name) for name, address in zip_longest(names, addresses, fillvalue="")
    )


def _is_local(host: str) -> bool:
    """By its spelling alone: where any other name leads can change."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() in ("", "localhost") or host.startswith(("/", "@"))
