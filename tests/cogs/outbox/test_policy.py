"""Every row of "When a request fails" in docs/reliability.md, and the paragraph below it."""

from types import SimpleNamespace

import discord
import pytest

from bot.host.tables.model.parts import Block
from cogs.outbox.policy import Abandon, Drop, Form, Hold, Outgoing, Retry, RetryState, SendLess, decide
from cogs.ui import failures


def answer(status, code=0, **headers):
    response = SimpleNamespace(status=status, reason="", headers=headers)
    return discord.HTTPException(response, {"code": code, "message": ""})


POST = Outgoing(lesser_forms=(Form.NO_PICTURE, Form.BRIEF))
WORDS = Outgoing(form=Form.NO_PICTURE, lesser_forms=(Form.BRIEF,))
LINE = Outgoing(form=Form.BRIEF)
EDIT = Outgoing(is_dispensable=True)
EDIT_IN_THE_WAY = Outgoing(is_dispensable=True, is_followed=True)
POST_IN_THE_WAY = Outgoing(is_followed=True)
PANEL = Outgoing(is_reply=True, lesser_forms=(Form.NO_PICTURE, Form.NO_UPLOADS))
TEXT_REPLY = Outgoing(is_reply=True, lesser_forms=(Form.NO_UPLOADS,))
LIMITED, BUG = answer(403, failures.UPLOADS_LIMITED), KeyError()

CASES = [
    # The error, the failures before it, the message, and the decision.
    *[(answer(503), before, POST, Retry(delay)) for before, delay in enumerate([2, 4, 8, 16, 32, 60])],
    (answer(500), 500, LINE, Retry(60)),
    (TimeoutError(), 0, POST, Retry(2)),
    (ConnectionResetError(), 2, POST, Retry(8)),
    (answer(429, **{"Retry-After": "17"}), 0, POST, Retry(17)),
    (answer(429, **{"Retry-After": "1"}), 3, POST, Retry(16)),
    (discord.RateLimited(300), 0, POST_IN_THE_WAY, Retry(300)),
    (answer(400, failures.DMS_TOO_FAST), 0, EDIT, Retry(2)),
    (answer(400, failures.INVALID_BODY), 0, POST, SendLess(Form.NO_PICTURE)),
    (answer(413), 0, POST, SendLess(Form.NO_PICTURE)),
    (LIMITED, 0, POST, SendLess(Form.NO_PICTURE)),
    (answer(403, failures.AUTOMOD[0]), 0, WORDS, SendLess(Form.BRIEF)),
    (answer(403, failures.AUTOMOD[0]), 0, LINE, Drop()),
    (answer(400), 0, LINE, Drop()),
    (answer(401), 0, POST, Hold()),
    (answer(403, 50013), 0, POST, Hold(Block.PERMISSION)),
    (answer(403, 50001), 9, EDIT_IN_THE_WAY, Hold(Block.PERMISSION)),
    (answer(403, failures.THREAD_LOCKED), 0, POST, Hold(Block.LOCKED)),
    (answer(400, failures.ARCHIVED), 0, POST, Hold(Block.LOCKED)),
    (answer(404, 10003), 0, POST, Abandon()),
    (answer(404, 10004), 0, POST, Abandon()),
    (answer(404, failures.MESSAGE_GONE), 0, EDIT, Drop()),
    (answer(503), 6, POST, SendLess(Form.NO_PICTURE)),
    (answer(429), 6, POST, Retry(60)),
    (BUG, 0, POST, SendLess(Form.NO_PICTURE)),
    (BUG, 5, LINE, Retry(60)),
    (BUG, 6, LINE, Drop(is_fault=True)),
    (answer(503), 5, EDIT_IN_THE_WAY, Retry(60)),
    (answer(503), 6, EDIT_IN_THE_WAY, Drop(is_fault=True)),
    (answer(503), 6, EDIT, Retry(60)),
    (answer(503), 6, POST_IN_THE_WAY, Retry(60)),
    (discord.RateLimited(300), 0, EDIT, Retry(300, gives_way=True)),
    (discord.RateLimited(300), 0, EDIT_IN_THE_WAY, Drop()),
    (answer(429, failures.TOO_MANY_EDITS), 0, EDIT, Retry(2)),
    (answer(429, failures.TOO_MANY_EDITS), 1, EDIT_IN_THE_WAY, Retry(4)),
    (answer(400, failures.TOO_MANY_THREADS), 0, POST, Retry(120)),
    (answer(400, failures.TOO_MANY_THREADS), 9, POST_IN_THE_WAY, Retry(120)),
    (TimeoutError(), 0, PANEL, Retry(0)),
    (TimeoutError(), 1, PANEL, Retry(0)),
    (TimeoutError(), 2, PANEL, Drop()),
    (answer(503), 0, PANEL, Drop()),
    (answer(429), 0, PANEL, Drop()),
    (answer(400), 0, PANEL, SendLess(Form.NO_PICTURE)),
    (answer(400), 0, TEXT_REPLY, Drop()),
    (LIMITED, 0, PANEL, SendLess(Form.NO_UPLOADS)),
    (LIMITED, 0, TEXT_REPLY, SendLess(Form.NO_UPLOADS)),
    (answer(401), 0, PANEL, Drop()),
    (answer(403, failures.THREAD_LOCKED), 0, PANEL, Drop()),
    (answer(404, failures.INTERACTION_GONE), 0, PANEL, Drop()),
]


@pytest.mark.parametrize(("error", "failures_before", "message", "decision"), CASES)
def test_each_failure_has_its_decision(error, failures_before, message, decision):
    assert decide(error, RetryState(failures=failures_before), message) == decision


def test_only_a_failed_search_of_the_history_brings_the_last_search_nearer():
    retry = RetryState()
    for _ in range(4):
        retry = retry.after(failures.HistoryDown()).after(TimeoutError())

    assert (retry.may_be_sent, retry.failures, retry.is_last_search) == (True, 8, False)
    assert retry.after(failures.HistoryDown()).is_last_search
