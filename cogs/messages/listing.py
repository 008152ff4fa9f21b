"""Lists of tables: mine, and a server's."""

from collections.abc import Callable, Sequence
from math import ceil
from string import ascii_uppercase

from bot.games.protocol import MOST_SEATS
from bot.host.tables import Status, Table
from bot.wording import Channel, declared, joined, layout, say, say_as
from cogs.games.registry import FRONTENDS, game_commands
from cogs.messages import text
from cogs.messages.controls import find_game_button, play_button
from cogs.messages.pace_words import end_time, name_of
from cogs.messages.tournament.table_card import fixture_title
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, page_turners
from cogs.ui.phrases import listed, paragraph
from cogs.ui.steps import ROW_BUTTONS, in_rows

MOST_TO_PICK_FROM = 6


def my_games_page(tables: Sequence[Table], member: int, page: int) -> Page:
    if not tables:
        return Page(say("You have no games going here. {commands} starts one!", commands=game_commands()))

    def play(table: Table, number: int) -> Control | None:
        label = say("Play {number}", number=number) if len(tables) > 1 else say("Play")
        return play_button(table, label) if table.status is Status.PLAYING else None

    return _list(say("Your games"), tables, member, page, Act.MY_GAMES, play)


def open_seats_page(lobbies: Sequence[Table]) -> Page:
    """Their letters tell them from the numbered games that may be listed above."""
    lines, joins = [], []
    for letter, table in zip(ascii_uppercase, lobbies, strict=False):
        name = text.member_name(table, table.opener)
        details = joined(" · ", [name, layout("{}/{}", len(table.players), MOST_SEATS), name_of(table.pace)])
        lines += [layout("**{}.** {}", letter, _heading(table)), text.small(details)]
        joins.append(button(say("Join {letter}", letter=letter), component_id(Act.TAKE_SEAT, table.id)))
    words = paragraph(layout("**{}**", say("Open seats")), *lines) if lobbies else ""
    return Page(words, [[*joins, find_game_button()]])


def leaving_page(tables: Sequence[Table], member: int, page: int) -> Page:
    if not tables:
        return Page(say("You have no seat to give up in this server."))

    def leave(table: Table, number: int) -> Control:
        return button(say("Leave {number}", number=number), component_id(Act.ASK_TO_LEAVE, table.id), "🚪")

    return _list(say("Which game would you like to leave?"), tables, member, page, Act.GAMES_TO_LEAVE, leave)


def all_tables_page(tables: Sequence[Table], page: int) -> Page:
    return (
        _list(say("Open tables"), tables, None, page, Act.ALL_TABLES)
        if tables
        else Page(say("No table is open here."))
    )


def which_table_page(tables: Sequence[Table], member: int, id_for: Callable[[Table], str]) -> Page:
    shown = list(enumerate(tables[:MOST_TO_PICK_FROM], 1))
    words = paragraph(
        layout("**{}**", say("Which one do you mean?")),
        *[layout("**{}.** {}", number, _entry(table, member)) for number, table in shown],
        text.small(say("For any other, use the command in its own thread."))
        if tables[len(shown) :]
        else None,
    )
    buttons = [
        button(
            say("Lobby {number}", number=number)
            if table.status is Status.LOBBY
            else say("Game {number}", number=number),
            id_for(table),
        )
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
    place = say("page {page} of {pages}", page=page + 1, pages=pages)
    words = paragraph(
        layout("**{}**", title) + (layout(" · {}", place) if pages > 1 else ""),
        *[layout("**{}.** {}", number, _entry(table, member)) for number, table in shown],
    )
    controls = [control for number, table in shown if (control := control_for(table, number))]
    return Page(words, [controls, page_turners(page, pages, lambda each: component_id(turn_page, each))])


def _entry(table: Table, member: int | None) -> str:
    return paragraph(_heading(table), text.small(text.players_of(table)), _standing(table, member))


def _heading(table: Table) -> str:
    channel = table.channel_id if table.channel_id and table.status is Status.PLAYING else table.home_id
    name = fixture_title(table.fixture) if table.fixture else declared(table.game.title)
    # Discord shows a link as raw text if its label holds an emoji.
    title = layout(
        "{} [{}]({})", FRONTENDS[table.terms.game_key].emoji, name, text.link(table.guild_id, channel)
    )
    return say("{game} in {channel}", game=title, channel=Channel(channel))


def _standing(table: Table, member: int | None) -> str:
    if table.status is Status.LOBBY and table.fixture:
        return layout("-# {}", say("Waiting for its thread"))
    if table.status is Status.LOBBY and table.lobby.starts_with:
        return text.small(say("A lobby that starts by itself once enough have joined"))
    if table.status is Status.LOBBY:
        return layout(
            "-# {}",
            say("A lobby, waiting for {name} to start the game", name=text.member_name(table, table.opener)),
        )
    if table.clocks.stopped_at is not None:
        return text.small(say_as("the state of a game", "Paused"))
    if not table.is_attended:
        waits = layout("-# {}", say("Everyone is away, so it waits for the first to return"))
        return paragraph(waits, end_time(table))
    if member and (mine := table.waiting_for(member)):
        deadline = table.deadline(mine[0])
        is_guests = all(table.players[seat].is_guest for seat in mine)
        guest = text.cast_of(table).names[mine[0]]
        call = (
            layout("🔔 **{}**", say("{guest}'s turn, on your device!", guest=guest))
            if is_guests
            else layout("🔔 **{}**", say("Your turn!"))
        )
        return call + " " + say("Time is up {when}.", when=text.when(deadline)) if deadline else call
    names = text.cast_of(table).names
    is_away = member and (own := table.own_player(member)) and own.is_away
    waiting = layout(
        "-# {}", say("Waiting for {names}", names=listed([names[seat] for seat in table.awaited]))
    )
    return waiting + " · " + say("the computer is playing for you") if is_away else waiting
