"""The end of a game, and each person's result."""

from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from bot.games.protocol import Result, Seat, Step
from bot.host.tables.actions.closing import turn_away
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.reasons import Topic
from bot.host.tables.model.table import Player, Status, Table
from bot.store.results import ResultRow


def contenders(table: Table) -> list[Seat]:
    """The seats that may win: none if nobody took a turn. The others come last."""

    def contends(player: Player) -> bool:
        if table.fixture:  # A round can end before someone's first turn.
            return not player.is_no_show
        return player.has_played or player.member is None

    if not any(player.has_played for player in table.players):
        return []
    return [seat for seat, player in enumerate(table.players) if contends(player)]


def judged(table: Table, step: Step[Any, Any]) -> Step[Any, Any]:
    """A game's last step, in which whatever the computer scored for someone absent wins them nothing."""
    game, seats = table.game, contenders(table)
    if len(seats) == len(table.players):
        return step
    beats = (
        replace(beat, state=game.won_among(beat.state, seats)) if game.result(beat.state) else beat
        for beat in step.beats
    )
    return Step(tuple(beats))


def finish(edit: Edit, result: Result, final_view: Raw) -> None:
    table, seats = edit.table, contenders(edit.table)
    table.status, table.result = Status.FINISHED, result
    turn_away(edit, list(table.seating.requests), Topic.ASKED_TOO_LATE)
    table.absent = [seat for seat in range(len(table.players)) if seat not in seats]
    if not seats:
        return
    last = len(table.players)

    def add(user: int, seat: Seat, place: int, total: int | None, is_rated: bool) -> None:
        head = (table.id, user, table.guild_id, table.terms.game_key, seat, len(table.players))
        edit.results.append(ResultRow(*head, place, total, int(is_rated), edit.now, bytes(final_view)))

    for seat, (player, total) in enumerate(zip(table.players, result.totals, strict=True)):
        if player.member and not player.is_guest:
            is_rated = table.is_rated and not player.joined_late
            if seat in table.absent:
                add(player.member, seat, last, None, is_rated)
            else:
                # A head start is no part of what a creature scored, and must not make it someone's best.
                add(player.member, seat, _place(table, result, seat), total - player.head_start, is_rated)
    for user, seat in table.seating.leavers.items():
        add(user, seat, last, None, table.is_rated)


def computer_places(table: Table) -> dict[str, int]:
    """The best of each strength. The computer in a vacated seat is only finishing someone's game."""
    places: dict[str, int] = {}
    for seat, player in enumerate(table.players):
        if table.result and player.computer and not player.is_vacated:
            place = _place(table, table.result, seat)
            places[player.computer] = min(place, places.get(player.computer, place))
    return places


def _place(table: Table, result: Result, seat: Seat) -> int:
    if table.has_teams:
        return int(seat not in result.winners)
    others = [result.totals[each] for each in contenders(table) if each not in result.winners]
    return 0 if seat in result.winners else 1 + sum(other > result.totals[seat] for other in others)
