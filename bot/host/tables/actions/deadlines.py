"""What time does to a table: held pings, reminders, stand-ins and expiry.

A table has one timer row, set to `next_due`. When it rings, `ring` does all that has come due.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

from bot.games.protocol import Seat
from bot.host.durations import DAY, HOUR
from bot.host.engine.stopwatch import Span
from bot.host.tables.actions import time_limits, waits
from bot.host.tables.actions.closing import close
from bot.host.tables.actions.pings import is_still_true
from bot.host.tables.actions.seats import stand_in
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Archive, Board, Notice
from bot.host.tables.model.reasons import CALLS, Call, Closure, Topic, Why
from bot.host.tables.model.table import Status, Table, Wait

IDLE_LIFE = 14 * DAY
IDLE_WARNING = 13 * DAY
BLOCKED_LIFE = 90 * DAY  # No warning can reach a table that the bot is shut out of.
KEPT_AFTER_CLOSING = 90 * DAY
ARCHIVED_AFTER = DAY


def next_due(table: Table, now: float) -> float:
    if table.computer_to_move is not None:
        return now
    times = [] if table.clocks.block else [held.until for held in table.held_pings]
    stand_ins = _stand_in_times(table)
    times += stand_ins.values()
    times += [_reminder_time(table, wait) for wait in _timed_waits(table).values()]
    times.append(time_limits.next_due(table) or inf)
    times.append(_archive_time(table))
    if not stand_ins:
        times.append(table.clocks.idle.reaches(_idle_mark(table)))
    return min(times)


def is_due_for_deletion(table: Table, now: float) -> bool:
    return not table.is_open and now >= table.clocks.idle.reaches(KEPT_AFTER_CLOSING)


def earliest_clock(table: Table) -> float:
    watches = [table.clocks.idle, table.clocks.limit.watch if table.clocks.limit else None]
    for player in table.players:
        watches += [player.warning, player.wait.watch if player.wait else None]
    return min(watch.since for watch in watches if watch)


def credit(table: Table, outages: Sequence[Span]) -> None:
    """Time that the bot was not there is charged to nobody."""
    if table.is_open:
        table.clocks.idle = table.clocks.idle.stopped_for(outages)
        table.set_clocks(lambda watch: watch.stopped_for(outages))


def correct_clocks(edit: Edit, delay: Sequence[Span]) -> None:
    """Before anyone is judged late."""
    table = edit.table
    table.clocks.idle = table.clocks.idle.as_of(edit.now)
    table.clocks.nudged_at, table.clocks.shown_at = (
        min(table.clocks.nudged_at, edit.now),
        min(table.clocks.shown_at, edit.now),
    )
    table.set_clocks(lambda watch: watch.as_of(edit.now).stopped_for(delay))
    for player in table.players:
        edit.mind_quiet_hours(player)
        if player.wait and player.wait.watch.quiet is None:  # They may have set some since it began.
            waits.wait_for_sleeper(edit, player)


def ring(edit: Edit) -> None:
    _stand_in(edit)
    time_limits.ring(edit)
    _expire(edit)
    _archive(edit)
    _release_held_pings(edit, reminded=_remind(edit))


def _timed_waits(table: Table) -> dict[Seat, Wait]:
    if not (table.is_running and table.has_deadlines):
        return {}
    return {seat: wait for seat in table.awaited_people if (wait := table.players[seat].wait)}


def _stand_in_times(table: Table) -> dict[Seat, float]:
    timed = _timed_waits(table) if table.terms.stands_in else {}
    return {seat: wait.watch.reaches(wait.allowed) for seat, wait in timed.items() if wait.allowed}


def _reminder_time(table: Table, wait: Wait) -> float:
    """When the wait's next reminder is due. The Today pace has only one."""
    if table.terms.game_time and wait.reminders:
        return inf
    return wait.watch.reaches(_reminder_mark(wait, wait.reminders))


def _reminder_mark(wait: Wait, index: int) -> float:
    """Half time, then shortly before the deadline, then daily; with no deadline, daily from the start."""
    if wait.allowed is None:
        return (index + 1) * DAY
    if index == 0:
        return wait.allowed / 2
    return wait.allowed - min(wait.allowed / 5, HOUR) if index == 1 else wait.allowed + (index - 1) * DAY


def _idle_mark(table: Table) -> float:
    if not table.is_open:
        return KEPT_AFTER_CLOSING
    if table.status is Status.LOBBY:
        return table.lobby.lasts
    if table.clocks.block:
        return BLOCKED_LIFE
    return IDLE_LIFE if table.clocks.is_warned else IDLE_WARNING


def _stand_in(edit: Edit) -> None:
    for seat, deadline in _stand_in_times(edit.table).items():
        if deadline <= edit.now:
            stand_in(edit, seat, is_excused=waits.sleeps_through(edit, edit.table.players[seat]))


def _expire(edit: Edit) -> None:
    table = edit.table
    is_busy = table.computer_to_move is not None or _stand_in_times(table)
    if not table.is_open or is_busy or table.clocks.idle.reaches(_idle_mark(table)) > edit.now:
        return
    if table.status is Status.LOBBY or table.clocks.is_warned or table.clocks.block:
        is_told = table.status is Status.LOBBY and not (table.fixture or table.clocks.block)
        close(edit, Closure.EXPIRED)
        if is_told:
            edit.announce(Topic.LOBBY_EXPIRED, about=table.opener, ping=[table.opener])
        return
    # However late the warning is, a whole day follows it.
    table.clocks.idle = table.clocks.idle.stopped_for([(table.clocks.idle.reaches(IDLE_WARNING), edit.now)])
    table.clocks.is_warned = True
    edit.announce(Topic.EXPIRING, ping=table.members)


def _archive_time(table: Table) -> float:
    has_thread = table.channel_id and (table.in_thread or table.parent_id)
    if table.is_open or table.posting.is_archived or not has_thread or table.closed_for is Closure.GONE:
        return inf
    return table.clocks.idle.reaches(ARCHIVED_AFTER)


def _archive(edit: Edit) -> None:
    if _archive_time(edit.table) <= edit.now:
        edit.table.posting.is_archived = True
        edit.posts.append(Archive())


def _remind(edit: Edit) -> list[int]:
    """However many reminders have come due, each person gets one. Returns those for whom one had."""
    table, due = edit.table, dict[int, Why]()
    for seat, wait in _timed_waits(table).items():
        sent = wait.reminders
        while _reminder_time(table, wait) <= edit.now:
            wait.reminders += 1
        if wait.reminders > sent and (user := table.players[seat].member):
            if wait.allowed and wait.reminders == 2:
                due[user] = Call.LAST_CALL
            elif edit.absent([user]):  # Whoever is in the middle of their turn needs no reminding of it.
                due.setdefault(user, Call.REMINDER)
    warnings = (Topic.EXPIRING, Topic.LAST_ROUND)  # Each has just pinged everyone.
    if not any(isinstance(post, Notice) and post.why in warnings for post in edit.posts):
        _ping_each(edit, due)
    return list(due)


def _release_held_pings(edit: Edit, reminded: list[int]) -> None:
    """Each person gets one: a warning about their seat, or else the call to play, or else the news."""
    table, due, warned = edit.table, dict[int, Why](), dict[int, Why]()
    for held in [] if table.clocks.block else edit.take_due_pings():
        if held.why in CALLS:
            if table.waiting_for(held.user) and held.user not in reminded and edit.absent([held.user]):
                due[held.user] = Call.TURN
        elif is_still_true(table, held.why, held.user, edit.now):
            (warned if held.why is Topic.SEAT_AT_RISK else due).setdefault(held.user, held.why)
    _ping_each(edit, due | warned)


def _ping_each(edit: Edit, reasons: dict[int, Why]) -> None:
    """Those with the same reason share a post. A call to play comes with the table's picture."""
    groups = defaultdict(list)
    for user, why in reasons.items():
        groups[why].append(user)
    for why, users in groups.items():
        if pings := edit.ping(users, why):
            edit.posts.append(
                Board(why, pings) if isinstance(why, Call) else Notice(Topic.HELD, pings, news=why)
            )
