"""Holding the database and the channel to what the witness saw, and to a replay of every log."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, astuple

from bot.games.protocol import MOST_SEATS, Announce, Beat, Refusal, Step
from bot.host.engine.codec import encode
from bot.host.host import Host
from bot.host.tables.actions.results import judged
from bot.host.tables.model.log import Deal, TakenBack
from bot.host.tables.model.table import Table
from bot.host.world import World
from bot.store.records import LogRow
from bot.store.store import Store

from .witness import Confirmed, Delegated, Entry, Posted, Tried, fingerprint

SIZES = (
    "kills",
    "games",
    "events",
    "daily_deals",
    "moves",
    "posts",
    "requests",
    "failed_requests",
    "raced_presses",
    "undos",
    "planned_moves",
)


class Tally(Struct):
    kills: int = 0
    games: int = 0
    lost_moves: int = 0
    doubled_moves: int = 0
    missing_posts: int = 0
    stuck_games: int = 0
    repeated_posts: int = 0
    disordered_games: int = 0
    wrong_snapshots: int = 0
    wrong_seatings: int = 0
    events: int = 0
    stuck_events: int = 0
    wrong_rounds: int = 0
    wrong_standings: int = 0
    daily_deals: int = 0
    wrong_daily_deals: int = 0
    moves: int = 0
    posts: int = 0
    requests: int = 0
    failed_requests: int = 0
    raced_presses: int = 0
    undos: int = 0
    planned_moves: int = 0

    def __add__(self, other: Self) -> "Tally":
        return Tally(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def faults(self) -> dict[str, int]:
        return {name: count for name, count in asdict(self).items() if count and name not in SIZES}


async def audit(store: Store, entries: Sequence[Entry]) -> Tally:
    by_table: dict[int | None, list[Any]] = defaultdict(list)
    for entry in entries:
        by_table[getattr(entry, "table", None)].append(entry)
    stored = {row[0] for row in await store.driver.fetch("SELECT id FROM tables")}
    tally = Tally(stuck_games=len(set(by_table) - stored - {None}))
    for table_id in stored:
        loaded = await Host(store, World()).tables.repository.load(table_id)
        table = loaded.table
        rows, seen = await store.tables.log(table_id), by_table[table_id]
        tally += _check_moves(table, rows, seen) + _check_game(table, loaded.state, rows, seen)
    return tally


def _check_moves(table: Table, rows: list[LogRow], seen: list[Entry]) -> Tally:
    logged = {row.number: (row.seat, None if _rows_undone(row) else bytes(row.move)) for row in rows}
    tally = Tally(moves=len(rows[1:]), undos=sum(move is None for _, move in logged.values()))
    tally.planned_moves = len({each.number for each in seen if isinstance(each, Delegated)})
    numbers: dict[tuple[int, int], list[int]] = defaultdict(list)
    for each in seen:
        if isinstance(each, Confirmed):
            earlier = numbers[each.seat, each.decision]
            # A row that is confirmed twice had gone in between.
            tally.lost_moves += each.number in earlier or logged.get(each.number) != (each.seat, each.move)
            earlier.append(each.number)
    decisions = Counter(seat for seat, _ in {(e.seat, e.decision) for e in seen if isinstance(e, Tried)})
    made = Counter(row.seat for row in rows[1:] if row.seat is not None and table.players[row.seat].member)
    confirmed_twice = sum(len(set(each)) - 1 for each in numbers.values())
    tally.doubled_moves = max(confirmed_twice, (made - decisions).total())
    return tally


def _check_game(table: Table, state: Any, rows: list[LogRow], seen: list[Entry]) -> Tally:
    tally = Tally(games=1, stuck_games=int(table.result is None))
    tally.wrong_seatings = len(table.players) > MOST_SEATS or len(set(table.members)) < len(table.members)
    try:
        steps = list(_replay(table, rows))
    except Refusal:
        steps = []
    is_true = steps and encode(steps[-1].state) == encode(state) and table.log.moves == len(rows) - 1
    tally.wrong_snapshots = int(bool(rows) and not is_true)
    if table.daily_id:  # It has no posts.
        return tally

    posts = {each.message: each for each in reversed(seen) if isinstance(each, Posted) and each.nonce}
    first_posts = {posts[id].nonce: posts[id] for id in sorted(posts, reverse=True)}
    tally.posts, tally.repeated_posts = len(posts), len(posts) - len(first_posts)
    shown = [each.shows for each in sorted(first_posts.values(), key=lambda each: each.message)]
    delegated = {each.number: each.seat for each in seen if isinstance(each, Delegated)}
    turns = [
        turn for row, step in zip(rows, steps, strict=False) for turn in _turns(table, row, step, delegated)
    ]
    tally.missing_posts = (Counter(view for view, is_owed in turns if is_owed) - Counter(shown)).total()
    views, to_come = {view for view, _ in turns}, (view for view, _ in turns)
    tally.disordered_games = int(not all(view in to_come for view in shown if view in views))
    return tally


def _replay(table: Table, rows: list[LogRow]) -> Iterator[Step[Any, Any]]:
    if not rows:
        return
    deal = msgspec.json.decode(rows[0].move, type=Deal)
    yield (step := table.game.setup(deal.seats, table.codec.rules(deal.rules), deal.seed, deal.head_starts))
    states = [step.state]
    for row in rows[1:]:
        if undone := _rows_undone(row):
            del states[-undone:]
            step = Step((Beat(states.pop(), (), Announce.EDIT),))
        elif row.seat is None:
            step = table.game.stop(step.state)
        else:
            step = table.game.apply(step.state, row.seat, table.codec.move(row.move))
        step = judged(table, step)
        states.append(step.state)
        yield step


def _rows_undone(row: LogRow) -> int:
    try:
        return msgspec.json.decode(row.move, type=TakenBack).rows
    except msgspec.ValidationError:
        return 0


def _turns(
    table: Table, row: LogRow, step: Step[Any, Any], delegated: dict[int, int]
) -> Iterator[tuple[str, bool]]:
    """The view of each post that a move calls for, and whether it must have a post to itself."""
    computers = {seat for seat, player in enumerate(table.players) if player.computer}
    automatic = computers | {seat for number, seat in delegated.items() if number > row.number}
    for beat in step.beats:
        if beat.announce not in (Announce.NOT_YET, Announce.EDIT):
            is_computers_turn = (
                row.seat in computers or row.number in delegated
            ) and beat.announce is Announce.TURN
            may_share = is_computers_turn and bool(automatic & set(table.game.awaited(beat.state)))
            yield fingerprint(table.game.view(beat.state, None)), not may_share
