"""Records that change a step at a time, ring timers and post. It knows no table and no tournament."""

from bot.host.engine.codec import CODECS
from bot.host.engine.outbox import PendingPost
from bot.host.engine.record import OutboxRow
from bot.host.engine.repository import NoSuchRecord, Receipt, keeping_receipt
from bot.store.base import Shards
from bot.store.keys import Key
from bot.store.outbox import Redaction, Sent

__all__ = [
    "CODECS",
    "Key",
    "NoSuchRecord",
    "OutboxRow",
    "PendingPost",
    "Receipt",
    "Redaction",
    "Sent",
    "Shards",
    "keeping_receipt",
]
