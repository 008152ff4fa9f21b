"""The lobby message: an invitation, then the game's status, then its result."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from more_itertools import map_reduce

from bot.games.house_rules import preset_rules
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS
from bot.host.house_rules import differences
from bot.host.stats import Duel, Lead
from bot.host.tables import Player, Status, Table, starts_at, teams_lack, without_today
from bot.wording import Channel, Role, altered, declared, joined, labeled, layout, say, say_as, say_count
from cogs.games.registry import FRONTENDS, RuleSwitch
from cogs.messages import text
from cogs.messages.controls import play_button, rules_button
from cogs.messages.final_post import ranking
from cogs.messages.notice_words import why_closed
from cogs.messages.one_screen import height_of
from cogs.messages.options_page import STRENGTH_NAMES
from cogs.messages.pace_words import QUESTION, forecast, order_of_play, standing, usual_paces
from cogs.messages.panel_height import tallest_that_fits
from cogs.messages.rivalry_words import lead_line
from cogs.messages.sides_pages import team_buttons
from cogs.messages.tournament.table_card import table_card
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, link_button, menu
from cogs.ui.phrases import NOT_COUNTED, listed, paragraph, team_scores, winning_sides
from cogs.ui.screens import Cast
from render.lettered import by_artist
from render.protocol import Artist
from render.teams import TEAMS, teams_of

COVER, THREAD_LINK = 165, 62  # In px.
SHORT_NAME, MOST_INVITED_SHOWN = 11, 5


class Cut(IntEnum):
    """What a crowded lobby gives up to fit one screen, in order."""

    NOTHING = auto()
    LINE_EACH = auto()
    HALF_THE_PITCH = auto()
    QUESTION = auto()
    PITCH = auto()
    LONG_NAMES = auto()
    CLOSING_TIME = auto()
    EACH_RULE = auto()
    NEXT_STEP = auto()
    ORDER_OF_PLAY = auto()


def lobby_page(
    table: Table, pings: Sequence[int] = (), role: int | None = None, lead: Duel | Lead | None = None
) -> Page:
    if table.fixture:
        return table_card(table, table.fixture)
    if table.status is not Status.LOBBY:
        return _status_page(table, layout("## {}", text.title_of(table)))
    rows, cover = _controls(table), by_artist(FRONTENDS[table.terms.game_key].artist, Artist.cover)
    taken = COVER + THREAD_LINK * table.in_thread
    words = tallest_that_fits(list(_wordings(table, role, lead)), rows, taken, _height_of)
    return Page(words, rows, cover, pings=pings, pinged_role=role)


def _wordings(table: Table, role: int | None, lead: Duel | Lead | None) -> Iterator[str]:
    pitch = FRONTENDS[table.terms.game_key].presenter.pitch_for(table.codec.rules(table.terms.rules))
    closes_at = text.when(table.clocks.idle.reaches(table.lobby.lasts))
    closing = say("Unless it starts, this lobby closes {when}.", when=closes_at)
    call = layout("📣 {}", say("{role}, who's up for a game?", role=Role(role))) if role else ""
    rules, order, length = _rules_in_parts(table), order_of_play(table), forecast(table)
    for cut in Cut:
        steps = [_next_step(table) if cut < Cut.NEXT_STEP else "", closing if cut < Cut.CLOSING_TIME else ""]
        yield paragraph(
            layout("### {}", text.title_of(table)),
            text.small(pitch if cut < Cut.HALF_THE_PITCH else altered(pitch, _first_line))
            if cut < Cut.PITCH
            else "",
            text.small(joined(" · ", rules if cut < Cut.EACH_RULE else rules[:1])),
            _players(table, cut),
            text.small(teams_lack(table)),
            text.small(_invitation(table)),
            lead_line(table, lead),
            call,
            text.small(joined(" ", filter(None, steps))),
            layout("⏳ **{}**", QUESTION) if cut < Cut.QUESTION else "",
            text.small(joined(" ", [order, length]) if order and cut < Cut.ORDER_OF_PLAY else length),
        )


def _first_line(words: str) -> str:
    return words.partition("\n")[0]


def _height_of(words: str) -> int:
    """Whoever is mentioned may have a long name."""
    return height_of(re.sub(r"<@&?\d+>", "x" * text.NAME_LIMIT, words))


def _rules_in_parts(table: Table) -> list[str]:
    """Their name, and then what differs from Standard, if anything does."""
    changes = differences(preset_rules(table.game), table.codec.rules(table.terms.rules))
    if not changes:
        return []
    name, rules = text.preset_name(table), table.codec.rules(table.terms.rules)
    is_as_named = without_today(table, rules) == rules
    heading = (
        layout("📜 {}", say("**{name}** rules", name=name))
        if is_as_named
        else layout("📜 {}", say("**{name}** rules, sped up for today", name=name))
    )
    return [heading, *(labeled(declared(each.title), each.after) for each in changes)]


def _players(table: Table, cut: Cut) -> str:
    count = say("**Players** ({seated} of {most})", seated=len(table.players), most=MOST_SEATS)
    is_brief = cut >= Cut.LONG_NAMES
    occupants = [
        joined(" ", [_occupant(table, player, place, is_brief), *_side(table, player, is_brief)])
        for place, player in enumerate(table.players)
    ]
    if cut < Cut.LINE_EACH:
        return paragraph(count, *occupants)
    line = joined(" ", [count, *occupants])
    return line if len(occupants) <= FEWEST_SEATS and cut < Cut.LONG_NAMES else text.small(line)


def _occupant(table: Table, player: Player, place: int, is_brief: bool) -> str:
    name = text.safe(text.name_of(player, place), SHORT_NAME if is_brief else text.NAME_LIMIT)
    if player.computer:
        about = say("{name} (computer, {strength})", name=name, strength=STRENGTH_NAMES[player.computer])
        return layout("{} {}", player.face, name if is_brief else about)
    if player.is_guest:
        about = say(
            "{name} (guest of {member})", name=name, member=text.member_name(table, player.member or 0)
        )
        return layout("{} {}", "🖼️" if player.is_pictures_only else "🧑", name if is_brief else about)
    return layout("👑 {}", name) if player.member == table.opener else layout("🙂 {}", name)


def _side(table: Table, player: Player, is_brief: bool) -> Iterator[str]:
    if player.team is not None and table.has_teams:
        yield TEAMS[player.team].emoji
    if player.head_start:
        yield (
            layout("+{}", player.head_start)
            if is_brief
            else layout("({} +{})", say("Head start"), player.head_start)
        )


def _invitation(table: Table) -> str:
    waiting = [user for user in table.lobby.invited if user not in table.members]
    names = text.mentions(waiting[:MOST_INVITED_SHOWN])
    names = layout("{} (+{})", names, more) if (more := len(waiting[MOST_INVITED_SHOWN:])) else names
    invited = say("Invited: {names}", names=names) if waiting and len(table.players) < MOST_SEATS else ""
    return layout("🔒 {} {}", say("Invite-only."), invited) if table.lobby.invite_only else invited


def _is_on(table: Table, switch: RuleSwitch) -> bool:
    return bool(getattr(table.codec.rules(table.terms.rules), switch.key))


def _next_step(table: Table) -> str:
    opener = text.member_name(table, table.opener)
    if len(table.players) == MOST_SEATS:
        return say("Every seat is taken. {opener} presses **Start**.", opener=opener)
    if table.lobby.starts_with:
        return say_count(
            "Press **Join** for a seat. It starts by itself at {count} player.",
            "Press **Join** for a seat. It starts by itself at {count} players.",
            starts_at(table),
        )
    if table.lobby.expected:
        return say("A rematch! It starts by itself once everyone from the last game has joined.")
    if len(table.players) == 1 and table.terms.table_rules.computers:
        return say("Friends: press **Join**. {opener}: wait for them, or **Play Igor now**.", opener=opener)
    return say("Press **Join** for a seat. {opener} presses **Start** when everyone is in.", opener=opener)


def _controls(table: Table) -> list[list[Control]]:
    def act(name: Act, *arguments: int) -> str:
        return component_id(name, table.id, *arguments)

    if len(table.players) == 1 and table.terms.table_rules.computers:
        start = button(say("Play Igor now"), act(Act.PLAY_NOW), style="go")
    else:
        start = button(
            say_as("the button that starts a game", "Start"),
            act(Act.START),
            style="go",
            disabled=len(table.players) < FEWEST_SEATS,
        )
    switch, extra = FRONTENDS[table.terms.game_key].lobby_switch, rules_button(table)
    if switch and not table.terms.is_locked:
        is_on = _is_on(table, switch)
        label, emoji = switch.turn_off if is_on else switch.turn_on
        extra = button(label, act(Act.RULE_SWITCH, not is_on), emoji)
    join = button(say("Join"), act(Act.JOIN), style="main", disabled=len(table.players) == MOST_SEATS)
    rows = [
        [menu(QUESTION, act(Act.PACE), usual_paces(table))],
        [join, button(say_as("leave a lobby", "Leave"), act(Act.LEAVE_LOBBY)), start],
        team_buttons(table) if table.has_teams else [],
        [extra, button(say("Options"), act(Act.OPTIONS), "⚙️")],
    ]
    return [row for row in rows if row]


def _status_page(table: Table, heading: str) -> Page:
    cast = text.cast_of(table)
    names = cast.names
    thread = table.channel_id if table.in_thread else None
    controls = [link_button(say("Go to the game"), text.link(table.guild_id, thread))] if thread else []
    if table.result and not table.result.winners:
        status = layout("🏁 {}", NOT_COUNTED)
    elif result := table.result:
        scores = joined(" · ", (layout("{} {}", names[seat], result.totals[seat]) for seat in ranking(table)))
        status = paragraph(
            layout("🏆 {}", say("Won by **{names}**!", names=listed(winning_sides(result, cast)))),
            text.small(team_scores(result.totals, cast)),
            text.small(scores),
        )
    elif table.closed_for:
        status, controls = why_closed(table.closed_for), []
    else:
        details = text.small(paragraph(standing(table), joined(" · ", _rules_in_parts(table))))
        status = paragraph(_doing(table, listed(_sides(cast))), details)
        controls = [play_button(table), *controls]
    return Page(paragraph(heading, status), [controls])


def _sides(cast: Cast) -> Sequence[str]:
    """Each team with its players, or in a game without teams, the players."""
    seats = range(len(cast.names))
    if not teams_of(seats, cast.sitters):
        return cast.names
    teams = map_reduce(seats, cast.side_name, lambda seat: cast.names[seat])
    return [layout("{} ({})", team, listed(names)) for team, names in teams.items()]


def _doing(table: Table, names: str) -> str:
    if not (table.in_thread and table.channel_id):
        return (
            say("Paused: {names}", names=names)
            if table.clocks.is_paused
            else say("Playing: {names}", names=names)
        )
    thread = Channel(table.channel_id)
    return (
        say("Paused in {thread}: {names}", thread=thread, names=names)
        if table.clocks.is_paused
        else say("Playing in {thread}: {names}", thread=thread, names=names)
    )
