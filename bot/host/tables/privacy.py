"""One person's part in a table: a copy of it, and deleting it."""

from datetime import datetime

from msgspec import Struct

from bot.host.durations import date_of
from bot.host.tables.actions import lobby, seats
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.reasons import Topic
from bot.host.tables.model.table import Player, Status, Table

NOBODY = 0
FORMER_PLAYER = "Someone"


class MySeat(Struct):
    number: int
    name: str
    is_guest: bool
    is_pictures_only: bool
    is_away: bool
    deadlines_missed_in_a_row: int
    last_pressed: datetime | None
    voted_to_end: datetime | None = None
    warned_of_losing_it: datetime | None = None


class MyTable(Struct):
    table: str
    server: str
    game: str
    status: Status
    runs_it: bool
    seats: list[MySeat]
    is_invited: bool
    has_left: bool
    may_not_take_a_seat: bool
    asked_for_a_seat_as: str | None


def part_in(table: Table, user: int) -> MyTable:
    seats = [
        MySeat(
            number=seat + 1,
            name=each.name,
            is_guest=each.is_guest,
            is_pictures_only=each.is_pictures_only,
            is_away=each.is_away,
            deadlines_missed_in_a_row=each.missed,
            last_pressed=date_of(each.pressed_at) if each.pressed_at else None,
            voted_to_end=date_of(each.voted_to_end_at) if each.voted_to_end_at else None,
            warned_of_losing_it=date_of(each.warning.since) if each.warning else None,
        )
        for seat, each in enumerate(table.players)
        if each.member == user
    ]
    return MyTable(
        table=str(table.id),
        server=str(table.guild_id),
        game=table.terms.game_key,
        status=table.status,
        runs_it=table.opener == user,
        seats=seats,
        is_invited=user in table.lobby.invited,
        has_left=user in table.seating.leavers,
        may_not_take_a_seat=user in table.seating.barred,
        asked_for_a_seat_as=table.seating.requests[user].name if user in table.seating.requests else None,
    )


def erase(edit: Edit, user: int) -> None:
    table = edit.table
    if table.status is Status.LOBBY and not table.fixture:
        lobby.leave(edit, user)
    elif table.is_open and user in table.members:
        seats.vacate(edit, user, Topic.LEFT)
    _strike_out(table, user)


def _strike_out(table: Table, user: int) -> None:
    table.players = [
        Player(FORMER_PLAYER, team=each.team, head_start=each.head_start) if each.member == user else each
        for each in table.players
    ]
    table.opener = NOBODY if table.opener == user else table.opener
    for users in (table.lobby.invited, table.lobby.expected, table.seating.open_hands, table.seating.barred):
        users[:] = [each for each in users if each != user]
    table.lobby.kept.pop(user, None)
    table.seating.leavers.pop(user, None)
    table.seating.requests.pop(user, None)
