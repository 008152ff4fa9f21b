"""How a tournament runs itself: the start, opening and scoring tables, the next round, and the end.

It has one timer row, set to `next_due`. When that rings, `ring` does all that has come due.
"""

from collections.abc import Mapping, Sequence
from itertools import chain

from bot.games.chance import Chance
from bot.games.protocol import FEWEST_SEATS, Refusal
from bot.games.swiss.pairing import pair
from bot.games.swiss.scoring import NO_RESULT
from bot.host.durations import DAY, MINUTE
from bot.host.engine.record import derived_id
from bot.host.people.actor import Actor
from bot.host.tables.actions.deadlines import KEPT_AFTER_CLOSING
from bot.host.tables.actions.seats import MISSES_UNTIL_AWAY
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Lobby, MakeThread
from bot.host.tables.model.reasons import Closure
from bot.host.tables.model.table import Table
from bot.host.tournaments.actions.planning import REMINDER, REPEAT_NOTICE, announce_repeat, obey_table_rules
from bot.host.tournaments.actions.sign_up import require_organizer
from bot.host.tournaments.actions.tables import finishes_at, table_for
from bot.host.tournaments.edit import TournamentEdit
from bot.host.tournaments.model import Errand, Match, Presence, SeriesEnd, Stage, Tournament
from bot.host.tournaments.posts import News, Podium, SignUp, Standings
from bot.wording import say

# A table takes two requests in the event's channel, where Discord allows about one a second.
TABLE_GAP = 2
BREAK = 2 * MINUTE  # Between rounds: time to see the standings, and for the absent to come back.
DRAFT_LIFE = DAY
GRACE = 15 * MINUTE  # Any later, and its players can no longer be expected to be there.
WAIT_FOR_NEW_TIME = 7 * DAY
PODIUM_STEPS = 3


def next_due(tournament: Tournament) -> float:
    times = [held.until for held in tournament.held_pings]
    if tournament.errands:
        times.append(tournament.next_step_at)
    if tournament.stage is Stage.SIGN_UP and tournament.starts_at:
        times.append(_sign_up_due(tournament, tournament.starts_at))
    elif tournament.stage is Stage.RUNNING:
        ends = [match.ends_at for match in tournament.unscored]
        times += filter(None, ends)
        times += [] if ends and all(ends) else [tournament.next_step_at]
        times += [tournament.next_starts_at - REPEAT_NOTICE] if tournament.next_starts_at else []
    else:
        times.append(deleted_at(tournament))
    return min(times)


def _sign_up_due(tournament: Tournament, starts_at: float) -> float:
    if tournament.missed_start_for:
        return given_up_at(tournament)
    if not tournament.is_reminded:
        return starts_at - REMINDER
    return starts_at + GRACE if tournament.missing_permissions else starts_at


def given_up_at(tournament: Tournament) -> float:
    """Of one that has missed its start."""
    return tournament.changed_at + WAIT_FOR_NEW_TIME


def deleted_at(tournament: Tournament) -> float:
    """Of one that is not open."""
    return tournament.changed_at + (DRAFT_LIFE if tournament.stage is Stage.DRAFT else KEPT_AFTER_CLOSING)


def correct_clocks(edit: TournamentEdit) -> None:
    tournament, now = edit.tournament, edit.now
    tournament.next_step_at = min(tournament.next_step_at, now + BREAK)
    for match in tournament.matches:
        if match.opened_at and match.opened_at > now and match.is_awaited:
            match.opened_at = now
            match.ends_at = match.ends_at and min(match.ends_at, now + tournament.setup.round_time)


def tables_to_read(tournament: Tournament, now: float) -> list[int]:
    """Besides those that have ended: the one that waits for its thread, and those whose time is up."""
    return [each.table_id for each in tournament.matches if each.is_awaited and (each.ends_at or 0) <= now]


def ring(edit: TournamentEdit, tables: Mapping[int, Table | None], done: Sequence[Errand]) -> None:
    """`tables` has those that have ended and those of `tables_to_read`. None is one that is lost."""
    tournament = edit.tournament
    if done:
        tournament.errands = [errand for errand in tournament.errands if errand not in done]
        if not tournament.is_open:  # Closing many tables is paced like opening them.
            tournament.next_step_at = edit.now + TABLE_GAP
    for held in edit.take_due_pings():
        if is_still_so(tournament, held.why, edit.now):
            edit.tell(held.why, [held.user])
    for match in tournament.matches:
        if match.is_awaited and match.table_id in tables:
            _take_in(edit, match, tables[match.table_id])
    if tournament.stage is Stage.SIGN_UP and tournament.starts_at:
        if _sign_up_due(tournament, tournament.starts_at) <= edit.now:
            _near_the_start(edit, late_by=edit.now - tournament.starts_at)
    elif tournament.stage is Stage.RUNNING:
        _go_on(edit)
        if tournament.next_starts_at and tournament.next_starts_at - REPEAT_NOTICE <= edit.now:
            announce_repeat(edit)


def is_still_so(tournament: Tournament, news: News, now: float) -> bool:
    """For a word that was held up, in someone's quiet hours or in an outage."""
    match news:
        case News.SOON:
            return tournament.stage is Stage.SIGN_UP and now < (tournament.starts_at or 0)
        case News.WAS_OFFLINE | News.WAS_SHUT_OUT:
            return tournament.stage is Stage.SIGN_UP and tournament.missed_start_for is news
        case News.NEEDS_PERMISSION:
            return tournament.is_open and bool(tournament.missing_permissions)
        case News.MOVED | News.PROMOTED | News.ADDED | News.DROPPED:
            return tournament.is_open
    return True


def note_permissions(edit: TournamentEdit, missing: int) -> None:
    tournament, edit.is_upkeep = edit.tournament, True
    if not tournament.is_open or missing == tournament.missing_permissions:
        return
    if not tournament.missing_permissions:
        edit.posts.append(Standings() if tournament.rounds else SignUp())  # An edit may go where no post can.
        edit.tell(News.NEEDS_PERMISSION, [tournament.organizer])
    tournament.missing_permissions, edit.shows_change = missing, True


def start_early(edit: TournamentEdit, actor: Actor) -> None:
    require_organizer(actor, edit.tournament)
    edit.tournament.require(Stage.SIGN_UP)
    if len(edit.tournament.entrants) < FEWEST_SEATS:
        raise Refusal(say("It takes two! Wait for more sign-ups, or add a player."))
    edit.tournament.starts_at = edit.now
    _start(edit)


def end_after(edit: TournamentEdit, actor: Actor, round: int) -> None:
    """Make the last the round that the organizer was asked about. If that is over, so is the event."""
    tournament = edit.tournament
    require_organizer(actor, tournament)
    tournament.require(Stage.RUNNING)
    if round != len(tournament.rounds):
        raise Refusal(say("Another round has begun since then, so nothing has changed."))
    if tournament.is_in_last_round:
        raise Refusal(say("This round is already the last."))
    tournament.cut_short_for, edit.shows_change = News.ENDED_EARLY, True
    if not tournament.unscored:
        _finish(edit)


def cancel(edit: TournamentEdit, actor: Actor, keeps_repeating: bool) -> None:
    require_organizer(actor, edit.tournament)
    edit.tournament.require(Stage.SIGN_UP, Stage.RUNNING)
    if keeps_repeating:
        announce_repeat(edit)
    edit.tournament.end_series(SeriesEnd.STOPPED)
    _call_off(edit, News.CANCELLED)
    edit.told = [(news, user) for news, user in edit.told if user != actor.id]


def abandon(edit: TournamentEdit) -> None:
    """Its channel or its server is gone, so there is nobody to tell."""
    if edit.tournament.is_open:
        _call_off(edit, News.GONE)
    edit.tournament.held_pings, edit.told, edit.posts, edit.shows_change = [], [], [], False


def _call_off(edit: TournamentEdit, news: News) -> None:
    tournament = edit.tournament
    _tell_everyone(edit, news)
    tournament.errands = [Errand(match.table_id) for match in tournament.matches if match.is_awaited]
    tournament.cancelled_for, tournament.next_starts_at, tournament.next_step_at = news, None, edit.now
    edit.enter(Stage.CANCELLED)
    edit.posts += [SignUp()] if tournament.rounds else []


def _tell_everyone(edit: TournamentEdit, news: News) -> None:
    """Such a word also says if the series is over, so the organizer needs no second."""
    edit.told = [each for each in edit.told if each[0] is not News.SERIES_OVER]
    edit.tell(news, [*edit.tournament.expected, edit.tournament.organizer])


def _near_the_start(edit: TournamentEdit, late_by: float) -> None:
    tournament = edit.tournament
    tournament.is_reminded = True
    if tournament.missed_start_for:
        _call_off(edit, News.NO_NEW_TIME)
    elif late_by < 0:
        edit.tell(News.SOON, tournament.users(tournament.active))
    elif late_by >= GRACE:
        _miss_the_start(edit)
    elif not tournament.missing_permissions:
        _start(edit)


def _miss_the_start(edit: TournamentEdit) -> None:
    tournament = edit.tournament
    why = News.WAS_SHUT_OUT if tournament.missing_permissions else News.WAS_OFFLINE
    # A series that Igor is shut out of for good must come to an end too.
    announce_repeat(edit, has_flopped=why is News.WAS_SHUT_OUT and len(tournament.entrants) < FEWEST_SEATS)
    tournament.missed_start_for = why
    edit.enter(Stage.SIGN_UP)
    _tell_everyone(edit, why)


def _start(edit: TournamentEdit) -> None:
    tournament = edit.tournament
    if len(tournament.entrants) < FEWEST_SEATS:
        announce_repeat(edit, has_flopped=True)
        _call_off(edit, News.TOO_FEW)
        return
    edit.tell(News.NO_ROOM, (each.user for each in tournament.waiting))
    tournament.waiting, tournament.missed_start_for = [], None
    obey_table_rules(edit)
    edit.enter(Stage.RUNNING)
    edit.posts += [Standings(), SignUp()]
    _begin_round(edit)


def _go_on(edit: TournamentEdit) -> None:
    tournament = edit.tournament
    if tournament.next_step_at > edit.now:
        return
    if not tournament.unscored and len(tournament.active) < FEWEST_SEATS:
        tournament.cut_short_for = News.TOO_FEW_LEFT
        _finish(edit)
    elif not tournament.unscored:
        _begin_round(edit)
    elif undealt := next((match for match in tournament.unscored if not match.ends_at), None):
        if undealt.opened_at is None:
            _open(edit, undealt)
        # One table at a time, so that a limit on threads holds up one request and not a hundred.
        waited = edit.now - (undealt.opened_at or edit.now)
        tournament.next_step_at = edit.now + min(MINUTE, max(TABLE_GAP, waited / 20))


def _begin_round(edit: TournamentEdit) -> None:
    tournament, active = edit.tournament, set(edit.tournament.active)
    if tournament.rounds:
        ranked = [row.player for row in tournament.standings if row.player in active]
    else:
        ranked = list(Chance(tournament.id).shuffle(tournament.active)[0])
    earlier = [match.players for match in chain(*tournament.rounds)]
    tournament.rounds.append(
        [
            Match(derived_id(tournament.id, len(tournament.rounds), index), players)
            for index, players in enumerate(pair(ranked, tournament.setup.table_size, earlier))
        ]
    )
    tournament.next_step_at, edit.shows_change = edit.now + TABLE_GAP, True


def _open(edit: TournamentEdit, match: Match) -> None:
    match.opened_at = edit.now
    edit.opened.append(laid := Edit(table_for(edit.tournament, match, edit.now), edit.surroundings))
    laid.posts = [Lobby(), MakeThread()]


def _take_in(edit: TournamentEdit, match: Match, table: Table | None) -> None:
    tournament = edit.tournament
    if table and table.clocks.limit:
        shown, match.thread_id = tournament.round_ends_at or 0, table.channel_id
        # One that is past its end is about to be scored, and is looked at again in case it is not.
        match.ends_at = max(table.clocks.limit.ends_at, edit.now + MINUTE)
        edit.shows_change |= (tournament.round_ends_at or 0) > shown + 2 * MINUTE
    if table and table.is_open:
        return
    edit.scored.append(match.table_id)
    if tournament.stage is not Stage.RUNNING:
        match.finishes = []
    elif table and table.closed_for is Closure.EXPIRED and not table.clocks.limit:
        match.finishes = []
        announce_repeat(edit)
        _call_off(edit, News.NO_THREADS)
    else:
        _score(edit, match, table)
        if not tournament.unscored:
            tournament.next_step_at = edit.now + BREAK
            if tournament.is_in_last_round:
                _finish(edit)


def _score(edit: TournamentEdit, match: Match, table: Table | None) -> None:
    tournament, edit.shows_change = edit.tournament, True
    if table is None or len(table.players) != len(match.players):
        match.finishes = [NO_RESULT] * len(match.players)
        return
    match.finishes = finishes_at(table)
    for number, player in zip(match.players, table.players, strict=True):
        entrant, has_vanished = tournament.entrants[number], player.missed >= MISSES_UNTIL_AWAY
        is_dropped = (player.is_no_show or has_vanished) and not tournament.is_in_last_round
        if is_dropped and entrant.presence is Presence.IN and not entrant.stays_in:
            entrant.presence = Presence.OUT
            edit.tell(News.DROPPED, [entrant.user])
        entrant.stays_in = False


def _finish(edit: TournamentEdit) -> None:
    tournament = edit.tournament
    edit.enter(Stage.FINISHED)
    edit.posts += [SignUp(), Podium()]
    best = [row.player for row in tournament.standings[:PODIUM_STEPS] if row.points]
    announce_repeat(edit, has_flopped=not best)
    if tournament.cut_short_for:
        _tell_everyone(edit, tournament.cut_short_for)
    placed = tournament.users(best)  # Their word gives the reason too.
    edit.told = [(news, user) for news, user in edit.told if user not in placed]
    edit.tell(News.PLACED, placed)
