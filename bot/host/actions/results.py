"""The end of a game, and each person's result."""

from msgspec import Raw

from bot.games.protocol import Result, Seat
from bot.host.model.edit import Edit
from bot.host.model.table import Status
from bot.store.results import ResultRow


def finish(edit: Edit, result: Result, final_view: Raw) -> None:
    table = edit.table
    table.status, table.result, table.requests = Status.FINISHED, result, {}
    # In an event, never turning up is like leaving, or one could top the leaderboard by signing up.
    totals = {
        seat: total
        for seat, total in enumerate(result.totals)
        if not table.fixture or table.players[seat].has_played
    }
    best = [seat for seat, total in totals.items() if total == max(totals.values())]
    winners = [seat for seat in result.winners if seat in totals] or best
    others = [total for seat, total in totals.items() if seat not in winners]

    def add(user: int, seat: Seat, place: int, total: int | None, is_rated: bool) -> None:
        head = (table.id, user, table.guild_id, table.game_key, seat, len(table.players))
        edit.results.append(ResultRow(*head, place, total, int(is_rated), edit.now, bytes(final_view)))

    for seat, (player, total) in enumerate(zip(table.players, result.totals, strict=True)):
        if player.member and not player.is_guest:
            place = 0 if seat in winners else 1 + sum(other > total for other in others)
            place = place if seat in totals else len(table.players)
            add(player.member, seat, place, totals.get(seat), table.is_rated and not player.joined_late)
    for user, seat in table.leavers.items():
        add(user, seat, len(table.players), None, table.is_rated)
