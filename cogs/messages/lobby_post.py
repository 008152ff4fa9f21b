"""The lobby message: an invitation, then the game's status, then its result."""

from collections.abc import Sequence

from bot.games.house_rules import preset_rules
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS
from bot.host.model.pace import PACES, is_live
from bot.host.model.table import Player, Status, Table
from bot.host.services.house_rules.adjusting import changes_in
from bot.host.services.house_rules.declaration import changed
from bot.host.services.house_rules.differences import differences
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.controls import play_button, rules_button
from cogs.messages.final_post import ranking
from cogs.messages.notices import why_closed
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, link_button, menu
from cogs.ui.phrases import listed, paragraph
from cogs.ui.screens import Choice

SLOW_PLAY_PRESET = "workday"


def lobby_page(table: Table, pings: Sequence[int] = ()) -> Page:
    heading = f"## {text.title_of(table)}"
    if table.status is not Status.LOBBY:
        return _status_page(table, heading)
    frontend = FRONTENDS[table.game_key]
    words = paragraph(
        heading,
        frontend.presenter.pitch,
        f"\n**Players** ({len(table.players)} of {MOST_SEATS})",
        *[_occupant(table, player, place) for place, player in enumerate(table.players)],
        _invitation(table),
        f"\n{_pace(table)}",
        house_rules_in_words(table),
        text.small(_next_step(table)),
    )
    return Page(words, _controls(table), frontend.artist.cover, pings=pings)


def house_rules_in_words(table: Table) -> str:
    """What differs from Standard, if anything does."""
    changes = differences(preset_rules(table.game), table.codec.rules(table.rules))
    if not changes:
        return ""
    return f"📜 **{text.safe(table.preset)}** rules · " + " · ".join(
        f"{each.title}: {each.after}" for each in changes
    )


def pace_choices(table: Table) -> list[Choice]:
    return [
        Choice(text.pace_in_words(time), name, text.PACE_EMOJI[name], selected=time == table.turn_time)
        for name, time in PACES.items()
    ]


def _occupant(table: Table, player: Player, place: int) -> str:
    name = text.safe(text.name_of(player, place))
    if player.computer:
        return f"{player.face} {name} (computer, {player.computer})"
    if player.is_guest:
        return f"🧑 {name} (guest of {text.mention(player.member)})"
    return f"👑 {name}" if player.member == table.opener else f"🙂 {name}"


def _invitation(table: Table) -> str:
    waiting = [user for user in table.invited if user not in table.members]
    invited = f"Invited: {text.mentions(waiting)}" if waiting else ""
    return f"🔒 Invite-only. {invited}" if table.invite_only else invited


def _pace(table: Table) -> str:
    seats, rules = max(FEWEST_SEATS, len(table.players)), table.codec.rules(table.rules)
    count = table.game.waits(seats, rules)
    waits = f"With {seats} players, the game waits for someone about {count} times."
    if fewer := _fewer_waits(table):
        name = table.game.presets[SLOW_PLAY_PRESET].name
        waits += f" **{name}** rules, with turns in any order, cut that to {fewer}."
    return paragraph(f"⏳ **Pace** · {text.pace_in_words(table.turn_time)}", text.small(waits))


def _fewer_waits(table: Table) -> int | None:
    """How often a slow game would wait under the preset made for slow games, if that is less often."""
    game, seats = table.game, max(FEWEST_SEATS, len(table.players))
    if SLOW_PLAY_PRESET not in game.presets or table.is_locked or is_live(table.turn_time):
        return None
    rules = table.codec.rules(table.rules)
    waits = game.waits(seats, changed(rules, changes_in(table, SLOW_PLAY_PRESET)))
    return waits if waits < game.waits(seats, rules) else None


def _next_step(table: Table) -> str:
    if table.expected:
        return "A rematch! It starts by itself once everyone from the last game has joined."
    opener = text.mention(table.opener)
    if len(table.players) == 1 and table.allows_computers:
        return f"Friends: press **Join**. {opener}: wait for them, or **Play Igor now**."
    return f"Press **Join** for a seat. {opener} presses **Start** when everyone is in."


def _controls(table: Table) -> list[list[Control]]:
    def act(name: Act, *arguments: str) -> str:
        return component_id(name, table.id, *arguments)

    is_full = len(table.players) == MOST_SEATS
    seats = [
        button("Join", act(Act.JOIN), style="main", disabled=is_full),
        button("Leave", act(Act.LEAVE_LOBBY)),
    ]
    if table.allows_computers:
        seats.append(button("Add computer", act(Act.ADD_COMPUTER), disabled=is_full))
    seats.append(button("Start", act(Act.START), style="go", disabled=len(table.players) < FEWEST_SEATS))
    if table.is_solo and table.allows_computers and not is_full:
        seats.append(button("Play Igor now", act(Act.PLAY_NOW), "🧪", "go"))
    extras = [
        rules_button(table),
        button("Add guest", act(Act.ASK_GUEST), disabled=is_full),
        button("Options", act(Act.OPTIONS), "⚙️"),
    ]
    if _fewer_waits(table):
        name = table.game.presets[SLOW_PLAY_PRESET].name
        extras.append(button(f"Use {name} rules", act(Act.PRESET, SLOW_PLAY_PRESET)))
    return [seats, extras, [menu("Change the pace", act(Act.PACE), pace_choices(table))]]


def _status_page(table: Table, heading: str) -> Page:
    names = text.cast_of(table).names
    thread = table.channel_id if table.in_thread else None
    controls = [link_button("Go to the game", text.link(table.guild_id, thread))] if thread else []
    if result := table.result:
        scores = " · ".join(f"{names[seat]} {result.totals[seat]}" for seat in ranking(result))
        status = f"🏆 Won by **{listed([names[seat] for seat in result.winners])}**!\n-# {scores}"
    elif table.closed_for:
        status, controls = why_closed(table.closed_for), []
    else:
        doing = "Paused" if table.is_paused else "Playing"
        pace = None if table.is_solo else text.small(text.pace_in_words(table.turn_time))
        place = f" in <#{thread}>" if thread else ""
        status = paragraph(f"{doing}{place}: {listed(names)}", pace, text.small(house_rules_in_words(table)))
        controls = [play_button(table), *controls]
    return Page(paragraph(heading, status), [controls])
