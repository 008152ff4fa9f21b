"""The options of a PostgreSQL URL, as hosting companies hand them out.

asyncpg would send each one that it does not know to the server as it connects, and PgBouncer refuses those.
"""

import ssl
from urllib.parse import parse_qsl, urlencode

from msgspec import Struct

from bot.store.driver import Unusable

# fmt: off
_FOR_ASYNCPG = {
    "host", "port", "dbname", "database", "user", "password", "passfile", "service", "krbsrvname", "gsslib",
    "sslmode", "sslcert", "sslkey", "sslrootcert", "sslcrl", "sslpassword", "sslnegotiation",
    "ssl_min_protocol_version", "ssl_max_protocol_version", "target_session_attrs", "options",
}
# They tune some other program's driver or pool, and protect nothing.
_IGNORED = {
    "pgbouncer", "pool_mode", "pool_timeout", "pool_size", "connection_limit", "socket_timeout", "supa",
    "statement_cache_size", "prepared_statement_cache_size", "preparethreshold", "uselibpqcompat",
    "keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout",
    "fallback_application_name", "load_balance_hosts", "sslcompression", "sslsni", "channel_binding",
    "gssencmode",
}
# fmt: on
_CANNOT_PROTECT = {"require_auth", "requirepeer", "sslcrldir", "sslcertmode"}
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_NO = ("0", "false", "no", "off", "disable")
_WHY_IGNORED = {
    "channel_binding": "Igor's driver has none. To be sure of the server, use sslmode=verify-full.",
    "pgbouncer": "The pooler must be in session mode.",
}


class Connecting(Struct, frozen=True):
    """`settings` are made on each connection once it stands. `ignored` is for whoever hosts the bot."""

    url: str
    seconds: float | None
    settings: dict[str, str]
    ignored: list[str]


def connecting_to(url: str) -> Connecting:
    """Raises `Unusable` rather than connect with less protection than the URL asks for."""
    address, _, query = url.partition("?")
    given = {name.lower(): value for name, value in parse_qsl(query)}
    if given.get("gssencmode") == "require":
        raise _cannot_honor("gssencmode=require")
    if unknown := sorted(_CANNOT_PROTECT & given.keys()):
        raise _cannot_honor(unknown[0])
    _settle_encryption(given)
    seconds = given.pop("connect_timeout", "0")
    if not seconds.isdecimal():
        raise Unusable("connect_timeout in DATABASE_URL must be a whole number of seconds.")
    for alias in ("schema", "currentschema"):
        if alias in given:
            given["search_path"] = given.pop(alias)
    kept = urlencode({name: value for name, value in given.items() if name in _FOR_ASYNCPG})
    return Connecting(
        url=f"{address}?{kept}" if kept else address,
        seconds=int(seconds) or None,
        settings={name: value for name, value in given.items() if name not in _FOR_ASYNCPG | _IGNORED},
        ignored=[
            f"{name} in DATABASE_URL is ignored. {_WHY_IGNORED.get(name, '')}".strip()
            for name in given
            if name in _IGNORED
        ],
    )


def _settle_encryption(given: dict[str, str]) -> None:
    """Other drivers have other words for it. Of all that is asked for, the strictest counts."""
    asked = [given["sslmode"].replace("no-verify", "require")] if "sslmode" in given else []
    if asked and asked[0] not in _SSL_MODES:
        raise Unusable(f"DATABASE_URL cannot be understood: sslmode is one of {', '.join(_SSL_MODES)}.")
    for name in ("ssl", "requiressl"):
        if (value := given.pop(name, "no").lower()) not in _NO:
            asked.append(value if value in _SSL_MODES else "require")
    if given.get("channel_binding") == "require":
        asked.append("require")
    if given.pop("sslaccept", None) == "strict":
        given.setdefault("sslrootcert", "system")
        asked.append("verify-full")
    if given.get("sslrootcert") == "system":
        if not (certificates := ssl.get_default_verify_paths().cafile):
            raise Unusable("This machine has no file of trusted certificates. Name one in sslrootcert.")
        given["sslrootcert"] = certificates
        asked.append("verify-full")
    if asked:
        given["sslmode"] = max(asked, key=_SSL_MODES.index)


def _cannot_honor(option: str) -> Unusable:
    return Unusable(
        f"DATABASE_URL asks for {option}, which Igor's driver cannot give. "
        "Leave it out, and protect the connection with sslmode=verify-full."
    )
