"""Lists of tables: mine, and a server's."""

from collections.abc import Sequence
from math import ceil

from bot.host.table import Status, Table
from cogs import text
from cogs.controls import play_button
from cogs.ids import Act, component_id
from cogs.pages import ROW_WIDTH, Page, page_turners


def my_games_page(tables: Sequence[Table], member: int, page: int) -> Page:
    if not tables:
        return Page("You have no games here. `/monster` or `/abominations` starts one!")
    return _list("Your games", tables, member, page, Act.MY_GAMES)


def all_tables_page(tables: Sequence[Table], page: int) -> Page:
    return (
        _list("Open tables", tables, None, page, Act.ALL_TABLES) if tables else Page("No table is open here.")
    )


def _list(title: str, tables: Sequence[Table], member: int | None, page: int, turn_page: Act) -> Page:
    pages = ceil(len(tables) / ROW_WIDTH)
    page = min(page, pages - 1)
    shown = list(enumerate(tables, 1))[page * ROW_WIDTH :][:ROW_WIDTH]
    words = text.lines(
        f"**{title}**" + (f" · page {page + 1} of {pages}" if pages > 1 else ""),
        *[f"**{number}.** {_entry(table, member)}" for number, table in shown],
    )
    playable = [(number, table) for number, table in shown if member and table.status is Status.PLAYING]
    plays = [play_button(table, f"Play {number}") for number, table in playable]
    return Page(words, [plays, page_turners(page, pages, lambda each: component_id(turn_page, each))])


def _entry(table: Table, member: int | None) -> str:
    channel = table.channel_id if table.channel_id and table.status is Status.PLAYING else table.home_id
    where = f"[{text.title_of(table)}]({text.link(table.guild_id, channel)}) in <#{channel}>"
    return f"{where}\n{_standing(table, member)}"


def _standing(table: Table, member: int | None) -> str:
    if table.status is Status.LOBBY:
        return (
            f"-# A lobby of {text.mention(table.opener)}'s, with {text.counted(len(table.players), 'player')}"
        )
    if table.stopped_at is not None:
        return "-# Paused"
    mine = [seat for seat in table.awaited_people if table.players[seat].member == member]
    if mine:
        deadline = table.deadline(mine[0])
        return "🔔 **Your turn!**" + (f" Time is up {text.when(deadline)}." if deadline else "")
    names = text.cast_of(table).names
    is_away = member and all(table.players[seat].is_away for seat in table.seats_of(member))
    waiting = f"-# Waiting for {text.listed([names[seat] for seat in table.awaited])}"
    return f"{waiting} · the computer is playing for you" if is_away else waiting
