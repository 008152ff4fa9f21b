"""What whoever hosts Igor can set, from the environment or else from `.env`."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import parse_qs, unquote, urlsplit

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.cli import env_file
from bot.cli.mistakes import Mistake
from bot.store.backends import Backend, Database, backend_of

MOST_SHARDS = 100_000
_DATABASE_FORMS = "must be the path of a SQLite file, or postgresql://USER:PASSWORD@HOST:PORT/DATABASE"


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
    backup_dir: Path | None = None
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    shard_count: int | None = Field(None, ge=1, le=MOST_SHARDS)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None

    @classmethod
    def load(cls) -> Self:
        names = [name.upper() for name in cls.model_fields]
        in_file = env_file.read(env_file.env_file(), names)
        given: dict[str, Any] = {
            name.lower(): value for name, value in in_file.items() if not os.environ.get(name)
        }
        try:
            return cls(**given)
        except ValidationError as errors:
            # pydantic's own text quotes the value, which may be a secret.
            error = errors.errors()[0]
            fault = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
            name = "".join(map(str, error["loc"][:1])).upper()
            raise Mistake(f"{name} ({origin_of(name)}) {fault}." if name else f"{fault}.") from None

    @property
    def backend(self) -> Backend:
        return backend_of(self.database_url, self.spare_folder)

    @property
    def spare_folder(self) -> Path:
        """Where PostgreSQL is copied to before it is migrated or overwritten."""
        return self.backup_dir or data_folder()

    @property
    def has_first_shard(self) -> bool:
        return 0 in (self.shard_ids or [0])

    @property
    def secrets(self) -> list[str]:
        url = urlsplit(self.database_url if isinstance(self.database_url, str) else "")
        written = url.password or ""
        found = [self.discord_token, written, unquote(written), *parse_qs(url.query).get("password", [])]
        return [secret for secret in found if secret]

    @field_validator("discord_token")
    @classmethod
    def _token(cls, value: str) -> str:
        return clean_token(value)

    @field_validator("database_url", mode="plain")
    @classmethod
    def _database(cls, value: object) -> Database:
        text = _bare(value)
        if match := re.match(r"(?i)postgres(?:ql)?(?:\+\w+)?://", text):
            return _postgres_url(f"postgresql://{text[match.end() :]}")
        text = re.sub(r"(?i)^sqlite(?:\+\w+)?:(?:///?)?", "", text)
        # One letter before a colon is a Windows drive.
        if not text or re.search(r"^[\w+]{2,}:|^:memory:|://|\b(?:password|dbname)\s*=", text):
            raise ValueError(_DATABASE_FORMS)
        return _path(text, "DATABASE_URL")

    @field_validator("backup_dir", mode="before")
    @classmethod
    def _folder(cls, value: object) -> Path:
        return _path(_bare(value), "BACKUP_DIR")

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
    """`docker --env-file` and Windows' `set` hand quotation marks on as part of the value."""
    return env_file.visible(str(value)).strip("\"'")


def _path(text: str, name: str) -> Path:
    """A relative path in `.env` means the same file wherever Igor is started."""
    folder = Path.cwd() if os.environ.get(name) else env_file.env_file().parent
    return folder / os.path.expanduser(os.path.expandvars(text))  # noqa: PTH111 (Path's raises on ~nobody)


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
        raise ValueError(_DATABASE_FORMS)
    return url
