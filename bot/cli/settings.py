"""What whoever hosts Igor can set, from the environment or else from `.env`."""

import os
import re
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import parse_qs, unquote, urlsplit

from platformdirs import user_data_path
from pydantic import Field, PrivateAttr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.cli.configuration import database_url, env_file
from bot.cli.configuration.placeholders import filled_in
from bot.cli.mistakes import Mistake
from bot.store.backends import Backend, Database, backend_of
from bot.store.backends.postgres_url import connecting_to

MOST_SHARDS = 100_000


def data_folder() -> Path:
    return user_data_path("igor", appauthor=False)


def default_database() -> Path:
    return data_folder() / "igor.db"


def clean_token(pasted: str) -> str:
    """Raises `ValueError` if Discord could not even be asked about it."""
    wrapping = f"{env_file.QUOTES}<> "
    token = env_file.visible(pasted).removeprefix("DISCORD_TOKEN=").strip(wrapping)
    token = re.sub(r"(?i)^bot\s+", "", token).strip(wrapping)
    if not re.fullmatch(r"[A-Za-z0-9._-]+", token):
        raise ValueError("holds characters that no token has. Copy it again from the Bot page")
    return token


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, frozen=True, validate_default=False)

    discord_token: str | None = Field(None, repr=False)
    database_url: Database = Field(default_factory=default_database, repr=False)
    backup_dir: Path | Literal["off"] | None = None
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    shard_count: int | None = Field(None, ge=1, le=MOST_SHARDS)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None

    _misnamed: Path | None = PrivateAttr(None)

    @classmethod
    def load(cls, *, is_moving: bool = False) -> Self:
        """Whoever `is_moving` a misnamed database to PostgreSQL is not refused for having one."""
        names = [name.upper() for name in cls.model_fields]
        in_file, environment = env_file.read(env_file.env_file(), names), _environment()
        values = in_file | {
            name: value for name, written in environment.items() if (value := _meant(written))
        }
        written = environment.get("DATABASE_URL") or in_file.get("DATABASE_URL", "")
        old_file = database_url.file_of_release_1(written, _folder_of("DATABASE_URL"))
        given: dict[str, Any] = {}
        is_understood = True
        for name in filter(values.get, names):
            try:
                given[name.lower()] = filled_in(values[name], values)
                if name == "DATABASE_URL":
                    database_url.database_in(given["database_url"], _folder_of(name))
            except ValueError as fault:
                if name != "DATABASE_URL" or not old_file:
                    raise Mistake(f"{name} ({origin_of(name)}) {fault}.") from None
                given["database_url"], is_understood = old_file, False
        settings = cls._checked(given)
        is_misnamed = not is_understood or settings.database_url != old_file
        return settings._minding(old_file, is_moving) if old_file and is_misnamed else settings

    @classmethod
    def _checked(cls, given: dict[str, Any]) -> Self:
        try:
            # `given` has the environment's values already, so pydantic is to find none.
            arguments: dict[str, Any] = {**given, "_env_prefix": "IGOR_UNUSED_"}
            return cls(**arguments)
        except ValidationError as errors:
            # pydantic's own text quotes the value, which may be a secret.
            error = errors.errors()[0]
            fault = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
            name = "".join(map(str, error["loc"][:1])).upper()
            raise Mistake(f"{name} ({origin_of(name)}) {fault}." if name else f"{fault}.") from None

    def _minding(self, old_file: Path, is_moving: bool) -> Self:
        """Games in a file that release 1 misnamed are played on, or else the start is refused."""
        meant = self.database_url
        shown = database_url.without_password(old_file)
        if isinstance(meant, str) and not is_moving:
            raise Mistake(
                f"An earlier Igor took DATABASE_URL for a file's name, and kept its games in {shown}. "
                "To bring them along, run: igor move-to-postgres"
            )
        if isinstance(meant, Path) and (shown != str(old_file) or (meant != old_file and meant.exists())):
            raise Mistake(
                f"An earlier Igor took DATABASE_URL another way, and kept its games in {shown}. "
                "To go on with them, rename that file and any -wal file beside it, and set DATABASE_URL "
                "to the new name. To do without them, move it away."
            )
        settings = self if is_moving else self.model_copy(update={"database_url": old_file})
        settings._misnamed = old_file
        return settings

    @property
    def misnamed_file(self) -> Path | None:
        """A database that release 1 made under a name that DATABASE_URL does not mean."""
        return self._misnamed

    @property
    def warnings(self) -> list[str]:
        """What works, but not quite as it was written."""
        if isinstance(self.database_url, str):
            return connecting_to(self.database_url).ignored
        if self._misnamed:
            return [
                f"An earlier Igor took DATABASE_URL another way, so the games are in {self._misnamed}. "
                "Stop Igor, give that file a plain name, and set DATABASE_URL to it."
            ]
        return []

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

    @field_validator("discord_token")
    @classmethod
    def _token(cls, value: str) -> str:
        return clean_token(value)

    @field_validator("database_url", mode="plain")
    @classmethod
    def _database(cls, value: object) -> Database:
        if isinstance(value, Path):
            return _folder_of("DATABASE_URL") / value
        return database_url.database_in(_bare(value), _folder_of("DATABASE_URL"))

    @field_validator("backup_dir", mode="plain")
    @classmethod
    def _folder(cls, value: object) -> Path | Literal["off"]:
        if _bare(value).lower() in ("off", "false", "no", "none", "0"):  # YAML turns `off` into `false`.
            return "off"
        return database_url.path_in(_bare(value), _folder_of("BACKUP_DIR"))

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _shards(cls, value: object) -> tuple[int, ...]:
        ids: set[int] = set()
        for part in re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", _bare(value).strip("[]() ,"))):
            match = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part)
            if not match or not (span := range(int(match[1]), int(match[2] or match[1]) + 1)):
                raise ValueError("must list shards, as in 0,1,2 or 0-7")
            ids.update(span)
        return tuple(sorted(ids))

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
    return "in the environment" if os.environ.get(name) else f"in {env_file.env_file()}"


def _bare(value: object) -> str:
    return env_file.visible(str(value)).strip("\"'")


def _environment() -> dict[str, str]:
    return {name.upper(): value for name, value in os.environ.items()}


def _meant(written: str) -> str:
    """`docker run --env-file` hands on a line's quotation marks and comment, which `.env` would lose."""
    value = env_file.unquoted(env_file.visible(written))
    return written if value is None else value


def _folder_of(name: str) -> Path:
    """A relative path in `.env` means the same file wherever Igor is started."""
    return Path.cwd() if os.environ.get(name) else env_file.env_file().parent
