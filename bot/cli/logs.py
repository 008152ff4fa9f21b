"""The log: plain lines on standard error, with no secret in them."""

import logging
import re
from collections.abc import Iterable

import discord

from cogs.ui.failures import UNREACHABLE

HIDDEN = "[hidden]"
# Blotting out a password such as `igor` wherever those letters stand would only give it away.
SHORTEST_SECRET = 8
# The password in any URL, and the token in the address of an interaction or its webhook.
_IN_ADDRESSES = re.compile(r"(://[^/:@\s]*:)[^@\s]+(?=@)|(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class SecretHidingFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = [secret for secret in secrets if len(secret) >= SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if record.name == "discord.shard" and isinstance(error, (*UNREACHABLE, discord.ConnectionClosed)):
            # A dropped connection is no bug, and its traceback would fill the log during an outage.
            brief = f"{record.getMessage()} ({str(error) or type(error).__name__})"
            fields = {"msg": brief, "args": (), "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | fields)
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return _IN_ADDRESSES.sub(lambda match: f"{match[1] or match[2]}{HIDDEN}", text)


def start_logging(secrets: Iterable[str], level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SecretHidingFormatter(secrets))
    logging.root.addHandler(handler)
    logging.root.setLevel(level)
    logging.captureWarnings(True)
    # At DEBUG, discord.py prints whole messages, and with them people's hands.
    logging.getLogger("discord").setLevel(max(level, logging.WARNING))
    silence_voice_warnings()


def silence_voice_warnings() -> None:
    """Igor has no voice, so it misses neither library."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
