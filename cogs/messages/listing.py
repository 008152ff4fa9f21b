"""Lists of tables: mine, and a server's."""

from collections.abc import Callable, Sequence
from math import ceil

from bot.host.model.table import Status, Table
from cogs.games.registry import FRONTENDS, game_commands
from cogs.messages import text
from cogs.messages.controls import play_button
from cogs.messages.tournament.table_card import fixture_title
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, page_turners
from cogs.ui.phrases import listed, paragraph
from cogs.ui.steps import ROW_BUTTONS, in_rows

MOST_TO_PICK_FROM = 6


def my_games_page(tables: Sequence[Table], member: int, page: int) -> Page:
    if not tables:
        return Page(f"You have no games going here. {game_commands()} starts one!")

    def play(table: Table, number: int) -> Control | None:
        label = f"Play {number}" if len(tables) > 1 else "Play"
        return play_button(table, label) if table.status is Status.PLAYING else None

    return _list("Your games", tables, member, page, Act.MY_GAMES, play)


def leaving_page(tables: Sequence[Table], member: int, page: int) -> Page:
    if not tables:
        return Page("You have no seat to give up in this server.")

    def leave(table: Table, number: int) -> Control:
        return button(f"Leave {number}", component_id(Act.ASK_TO_LEAVE, table.id), "🚪")

    return _list("Which game would you like to leave?", tables, member, page, Act.GAMES_TO_LEAVE, leave)


def all_tables_page(tables: Sequence[Table], page: int) -> Page:
    return (
        _list("Open tables", tables, None, page, Act.ALL_TABLES) if tables else Page("No table is open here.")
    )


def which_table_page(tables: Sequence[Table], member: int, id_for: Callable[[Table], str]) -> Page:
    shown = list(enumerate(tables[:MOST_TO_PICK_FROM], 1))
    words = paragraph(
        "**Which one do you mean?**",
        *[f"**{number}.** {_entry(table, member)}" for number, table in shown],
        text.small("For any other, use the command in its own thread.") if tables[len(shown) :] else None,
    )
    buttons = [
        button(f"Lobby {number}" if table.status is Status.LOBBY else f"Game {number}", id_for(table))
        for number, table in shown
    ]
    return Page(words, in_rows(buttons, 3))


def _list(
    title: str,
    tables: Sequence[Table],
    member: int | None,
    page: int,
    turn_page: Act,
    control_for: Callable[[Table, int], Control | None] = lambda table, number: None,
) -> Page:
    pages = ceil(len(tables) / ROW_BUTTONS)
    page = min(page, pages - 1)
    shown = list(enumerate(tables, 1))[page * ROW_BUTTONS :][:ROW_BUTTONS]
    words = paragraph(
        f"**{title}**" + (f" · page {page + 1} of {pages}" if pages > 1 else ""),
        *[f"**{number}.** {_entry(table, member)}" for number, table in shown],
    )
    controls = [control for number, table in shown if (control := control_for(table, number))]
    return Page(words, [controls, page_turners(page, pages, lambda each: component_id(turn_page, each))])


def _entry(table: Table, member: int | None) -> str:
    channel = table.channel_id if table.channel_id and table.status is Status.PLAYING else table.home_id
    name = fixture_title(table.fixture) if table.fixture else table.game.title
    # Discord shows a link as raw text if its label holds an emoji.
    title = f"{FRONTENDS[table.game_key].emoji} [{name}]({text.link(table.guild_id, channel)})"
    return f"{title} in <#{channel}>\n{text.small(text.players_of(table))}\n{_standing(table, member)}"


def _standing(table: Table, member: int | None) -> str:
    if table.status is Status.LOBBY and table.fixture:
        return "-# Waiting for its thread"
    if table.status is Status.LOBBY:
        return f"-# A lobby, waiting for {text.member_name(table, table.opener)} to start the game"
    if table.stopped_at is not None:
        return "-# Paused"
    if not table.is_attended:
        return "-# Everyone is away, so it waits for the first to return"
    if member and (mine := table.waiting_for(member)):
        deadline = table.deadline(mine[0])
        is_guests = all(table.players[seat].is_guest for seat in mine)
        guest = text.cast_of(table).names[mine[0]]
        call = f"🔔 **{guest}'s turn, on your device!**" if is_guests else "🔔 **Your turn!**"
        return f"{call} Time is up {text.when(deadline)}." if deadline else call
    names = text.cast_of(table).names
    is_away = member and (own := table.own_player(member)) and own.is_away
    waiting = f"-# Waiting for {listed([names[seat] for seat in table.awaited])}"
    return f"{waiting} · the computer is playing for you" if is_away else waiting
