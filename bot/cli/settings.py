"""What whoever hosts Igor can set, from the environment or else from `.env`."""

import os
import re
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import parse_qs, unquote, urlsplit

from platformdirs import user_data_path
from pydantic import Field, PrivateAttr, ValidationError, model_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

from bot.cli.configuration.choice import choose_database
from bot.cli.configuration.sources import Sources
from bot.cli.configuration.values import QUOTES, path_in, visible
from bot.cli.mistakes import Mistake
from bot.store.backends import Backend, Database, backend_of
from bot.store.backends.postgres_url import connecting_to
from bot.store.erasures import LIST_NAME

MOST_SHARDS = 100_000


def data_folder() -> Path:
    return user_data_path("igor", appauthor=False)


def default_database() -> Path:
    return data_folder() / "igor.db"


def clean_token(pasted: str) -> str:
    """Raises `ValueError` if Discord could not even be asked about it."""
    wrapping = f"{QUOTES}<> "
    token = visible(pasted).strip().removeprefix("DISCORD_TOKEN=").strip(wrapping)
    token = re.sub(r"(?i)^bot\s+", "", token).strip(wrapping)
    if not re.fullmatch(r"[A-Za-z0-9._-]+", token):
        raise ValueError("holds characters that no token has. Copy it again from the Bot page")
    return token


class Settings(BaseSettings):
    model_config = SettingsConfigDict(frozen=True)

    discord_token: str | None = Field(None, repr=False)
    database_url: Database = Field(default_factory=default_database, repr=False)
    backup_dir: Path | Literal["off"] | None = None
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    shard_count: int | None = Field(None, ge=1, le=MOST_SHARDS)
    shard_ids: tuple[int, ...] | None = None

    _misnamed: Path | None = PrivateAttr(None)
    _warnings: list[str] = PrivateAttr([])

    @classmethod
    def load(cls, *, is_moving: bool = False) -> Self:
        """Whoever `is_moving` a misnamed database to PostgreSQL is not refused for having one."""
        sources = _sources()
        choice = choose_database(sources, default_database(), is_moving)
        given: dict[str, Any] = {
            name.lower(): sources.read(name, meaning)
            for name, meaning in _MEANINGS.items()
            if name in sources.values
        }
        try:
            settings = cls(database_url=choice.database, **given)
        except ValidationError as errors:
            # pydantic's own text quotes the value, which may be a secret.
            error = errors.errors()[0]
            fault = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
            name = "".join(map(str, error["loc"][:1])).upper()
            raise Mistake(f"{name} ({sources.origin_of(name)}) {fault}." if name else f"{fault}.") from None
        doubts = {sources.doubt_about(name.upper()) for name in cls.model_fields}
        settings._misnamed, settings._warnings = (
            choice.misnamed,
            [*choice.warnings, *sorted(filter(None, doubts))],
        )
        return settings

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], init_settings: PydanticBaseSettingsSource, *_: Any, **__: Any
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """`load` has read the environment already, since a value there may use one in `.env`."""
        return (init_settings,)

    @property
    def misnamed_file(self) -> Path | None:
        """A database that an earlier Igor made, although DATABASE_URL means PostgreSQL."""
        return self._misnamed

    @property
    def warnings(self) -> list[str]:
        """What works, but not quite as it was written."""
        ignored = connecting_to(self.database_url).ignored if isinstance(self.database_url, str) else []
        return [*self._warnings, *ignored]

    @property
    def backend(self) -> Backend:
        return backend_of(self.database_url, self.spare_folder)

    @property
    def spare_folder(self) -> Path:
        """Where PostgreSQL is copied to before it is migrated or overwritten."""
        return self.backup_dir if isinstance(self.backup_dir, Path) else data_folder()

    @property
    def daily_folder(self) -> Path | None:
        """By default each database has its own, or two Igors on one machine would share their backups."""
        if self.backup_dir:
            return self.backup_dir if isinstance(self.backup_dir, Path) else None
        if self.database_url == default_database():
            return data_folder() / "backups"
        return data_folder() / "backups" / sha256(os.fsencode(str(self.backend))).hexdigest()[:8]

    @property
    def erasure_lists(self) -> list[Path]:
        """One stays put whatever the settings become, and one goes wherever the backups do."""
        return [folder / LIST_NAME for folder in (data_folder(), self.daily_folder) if folder]

    @property
    def files_with_copies(self) -> list[Path]:
        """What the copies that upgrades and restores leave are named after."""
        if isinstance(self.database_url, Path):
            return [self.database_url]
        return [default_database(), *{each / "postgres.db" for each in (self.spare_folder, data_folder())}]

    @property
    def has_first_shard(self) -> bool:
        return 0 in (self.shard_ids or [0])

    @property
    def secrets(self) -> list[str]:
        url = urlsplit(self.database_url if isinstance(self.database_url, str) else "")
        written = url.password or ""
        query = parse_qs(url.query)
        found = [
            self.discord_token,
            written,
            unquote(written),
            *query.get("password", []),
            *query.get("sslpassword", []),
        ]
        return [secret for secret in found if secret]

    @model_validator(mode="after")
    def _shards_fit(self) -> Self:
        if self.shard_ids is None:
            return self
        if self.shard_count is None:
            raise ValueError("SHARD_IDS needs SHARD_COUNT: how many shards all processes have together")
        if self.shard_ids[-1] >= self.shard_count:
            raise ValueError(
                f"SHARD_IDS names shard {self.shard_ids[-1]}, but with SHARD_COUNT={self.shard_count} "
                f"the shards go from 0 to {self.shard_count - 1}"
            )
        return self


def origin_of(name: str) -> str:
    return _sources().origin_of(name)


def _sources() -> Sources:
    return Sources([name.upper() for name in Settings.model_fields], EnvSettingsSource(Settings).env_vars)


def _backup_folder(text: str, folder: Path) -> Path | Literal["off"]:
    is_off = text.lower() in ("off", "false", "no", "none", "0")  # YAML turns `off` into `false`.
    return "off" if is_off else path_in(text, folder)


def _host(text: str, _: Path) -> str:
    if not re.fullmatch(r"[\w.:%*-]+", text):
        raise ValueError("must be an address of this machine, such as 127.0.0.1 or 0.0.0.0")
    return text


def _shards(text: str, _: Path) -> tuple[int, ...]:
    ids: set[int] = set()
    for part in re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", text.strip("[]() ,"))):
        match = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part)
        if not match or not (span := range(int(match[1]), int(match[2] or match[1]) + 1)):
            raise ValueError("must list shards, as in 0,1,2 or 0-7")
        ids.update(span)
    return tuple(sorted(ids))


# Of every setting but DATABASE_URL. pydantic judges the numbers.
_MEANINGS: dict[str, Callable[[str, Path], object]] = {
    "DISCORD_TOKEN": lambda text, _: clean_token(text),
    "BACKUP_DIR": _backup_folder,
    "METRICS_PORT": lambda text, _: text,
    "METRICS_HOST": _host,
    "SHARD_COUNT": lambda text, _: text,
    "SHARD_IDS": _shards,
}
