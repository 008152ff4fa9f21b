"""What to do after a request to Discord has failed. docs/reliability.md gives the same as a table."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import TypeVar

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.host.safe_logging import in_brief, safe_logger
from bot.host.tables import Block
from cogs.ui import failures

log = safe_logger(__name__)

T = TypeVar("T")

FIRST_RETRY, LONGEST_RETRY = 2, 60  # No longer than a nonce can be trusted.
STUBBORN_AFTER = 6  # Failures of one post in a row, which take two minutes.
BLIND_SEARCHES = 5  # Searches for a lost post that fail while Discord is up, before it is sent anyway.
REPLY_TRIES = 3


class Form(Enum):
    """How much of a message is sent."""

    WHOLE = auto()
    NO_PICTURE = auto()
    NO_UPLOADS = auto()  # No picture or file, and a line that says why.
    BRIEF = auto()  # One line, with no word that anyone typed.


class RetryState(Struct, frozen=True):
    """How one message has fared so far."""

    may_be_sent: bool = False  # An earlier try, or an earlier run of the bot, may have got it through.
    failures: int = 0
    blind_searches: int = 0

    @property
    def is_stubborn(self) -> bool:
        """Whether it has failed so often that it may be to blame itself."""
        return self.failures >= STUBBORN_AFTER

    @property
    def is_last_search(self) -> bool:
        return self.blind_searches >= BLIND_SEARCHES

    def after(self, error: Exception) -> "RetryState":
        searches = self.blind_searches + isinstance(error, failures.HistoryDown)
        return RetryState(may_be_sent=True, failures=self.failures + 1, blind_searches=searches)


class Outgoing(Struct, frozen=True, kw_only=True):
    """What the policy needs to know of a message."""

    is_reply: bool = False  # A private answer, which someone is waiting for and no outbox keeps.
    form: Form = Form.WHOLE
    lesser_forms: tuple[Form, ...] = ()
    is_dispensable: bool = False  # A game is better off without it than held up by it.
    is_followed: bool = False  # Another post waits behind it.


class Retry(Struct, frozen=True):
    delay: float
    gives_way: bool = False  # The wait ends as soon as another post is queued behind this one.


class SendLess(Struct, frozen=True):
    form: Form


class Drop(Struct, frozen=True):
    is_fault: bool = False  # It kept failing for no reason that Discord gave.


class Hold(Struct, frozen=True):
    """Keep the post, and pause the table if there is a `block`. Retrying these on a timer earns a ban."""

    block: Block | None = None


class Abandon(Struct, frozen=True):
    """Its channel or server has gone."""


Decision = Retry | SendLess | Drop | Hold | Abandon


def decide(error: Exception, retry: RetryState, message: Outgoing) -> Decision:
    """`retry` does not count this failure yet. An error that is not `failures.UNREACHABLE` is a bug."""
    if message.is_reply:
        return _for_reply(error, retry, message)
    is_bug = not isinstance(error, failures.UNREACHABLE)
    is_suspect = is_bug or (retry.is_stubborn and failures.is_breakdown(error))
    if message.lesser_forms and (is_suspect or failures.is_about_content(error)):
        return SendLess(message.lesser_forms[0])
    if isinstance(error, discord.HTTPException) and not failures.will_pass(error):
        return _for_refusal(error)
    gives_way = message.is_dispensable and failures.is_long_wait(error)
    if gives_way and message.is_followed:
        return Drop()
    if retry.is_stubborn and (is_bug or (message.is_dispensable and message.is_followed)):
        return Drop(is_fault=True)
    return Retry(max(backoff(retry.failures), failures.wait_asked_by(error)), gives_way)


def backoff(earlier_failures: int) -> float:
    return min(FIRST_RETRY << min(earlier_failures, STUBBORN_AFTER), LONGEST_RETRY)


def _for_refusal(error: discord.HTTPException) -> Decision:
    if error.status == 401:
        return Hold()
    if error.code in failures.PLACE_GONE:
        return Abandon()
    if error.code in (failures.THREAD_LOCKED, failures.ARCHIVED):
        return Hold(Block.LOCKED)
    return Hold(Block.PERMISSION) if error.status == 403 and not failures.is_about_content(error) else Drop()


def _for_reply(error: Exception, retry: RetryState, message: Outgoing) -> Decision:
    # discord.py has already retried a 429 or a 5xx, so only a request that got no answer is repeated.
    if isinstance(error, failures.UNANSWERED) and retry.failures + 1 < REPLY_TRIES:
        return Retry(0)
    is_limited = failures.code_of(error) == failures.UPLOADS_LIMITED
    form = Form.NO_UPLOADS if is_limited else Form.NO_PICTURE
    return SendLess(form) if form in message.lesser_forms and failures.is_about_content(error) else Drop()


async def send_what_goes(
    send: Callable[[Form], Awaitable[T]], message: Outgoing, retry: RetryState, patience: float | None = None
) -> T:
    """Obey each decision that needs no waiting. Any other raises the error that led to it."""
    while True:
        try:
            async with asyncio.timeout(patience):
                return await send(message.form)
        except Exception as error:
            match decide(error, retry, message):
                case SendLess(form):
                    if isinstance(error, failures.UNREACHABLE):
                        log.warning("A message failed (%s); trying with less", in_brief(error))
                    else:
                        log.exception("A message could not be put together; trying with less")
                    rest = message.lesser_forms[message.lesser_forms.index(form) + 1 :]
                    message = replace(message, form=form, lesser_forms=rest)
                case Retry(delay=0):
                    retry = retry.after(error)
                case _:
                    raise
