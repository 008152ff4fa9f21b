"""The lobby message: an invitation, then the game's status, then its result."""

from collections.abc import Sequence

from bot.games.house_rules import preset_rules
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS
from bot.host.house_rules import differences
from bot.host.tables import LOBBY_LIFE, Player, Status, Table, without_today
from bot.wording import Channel, Role, declared, joined, labeled, layout, say, say_as, say_count
from cogs.games.registry import FRONTENDS, RuleSwitch
from cogs.messages import text
from cogs.messages.controls import play_button, rules_button
from cogs.messages.final_post import ranking
from cogs.messages.notice_words import why_closed
from cogs.messages.options_page import STRENGTH_NAMES
from cogs.messages.pace_words import forecast, order_of_play, pace_choices, standing
from cogs.messages.tournament.table_card import table_card
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, link_button, menu
from cogs.ui.phrases import NOT_COUNTED, listed, paragraph
from render.lettered import by_artist
from render.protocol import Artist

QUESTION = say("How long do you have?")


def lobby_page(table: Table, pings: Sequence[int] = (), role: int | None = None) -> Page:
    if table.fixture:
        return table_card(table, table.fixture)
    heading = layout("## {}", text.title_of(table))
    if table.status is not Status.LOBBY:
        return _status_page(table, heading)
    frontend = FRONTENDS[table.terms.game_key]
    words = paragraph(
        heading,
        frontend.presenter.pitch_for(table.codec.rules(table.terms.rules)),
        text.small(house_rules_in_words(table)),
        layout("\n{}", say("**Players** ({seated} of {most})", seated=len(table.players), most=MOST_SEATS)),
        *[_occupant(table, player, place) for place, player in enumerate(table.players)],
        _invitation(table),
        layout("📣 {}", say("{role}, who's up for a game?", role=Role(role))) if role else None,
        text.small(_next_step(table)),
        text.small(
            say(
                "Unless it starts, this lobby closes {when}.",
                when=text.when(table.clocks.idle.reaches(LOBBY_LIFE)),
            )
        ),
        layout("\n⏳ **{}**", QUESTION),
        joined(" ", filter(None, [order_of_play(table), forecast(table)])),
    )
    return Page(
        words, _controls(table), by_artist(frontend.artist, Artist.cover), pings=pings, pinged_role=role
    )


def house_rules_in_words(table: Table) -> str:
    """What differs from Standard, if anything does."""
    changes = differences(preset_rules(table.game), table.codec.rules(table.terms.rules))
    if not changes:
        return ""
    name, rules = text.preset_name(table), table.codec.rules(table.terms.rules)
    is_as_named = without_today(table, rules) == rules
    heading = (
        layout("📜 {}", say("**{name}** rules", name=name))
        if is_as_named
        else layout("📜 {}", say("**{name}** rules, sped up for today", name=name))
    )
    return joined(" · ", [heading, *(labeled(declared(each.title), each.after) for each in changes)])


def _occupant(table: Table, player: Player, place: int) -> str:
    name = text.safe(text.name_of(player, place))
    if player.computer:
        strength = STRENGTH_NAMES[player.computer]
        return layout(
            "{} {}", player.face, say("{name} (computer, {strength})", name=name, strength=strength)
        )
    if player.is_guest:
        member = text.member_name(table, player.member or 0)
        return layout("🧑 {}", say("{name} (guest of {member})", name=name, member=member))
    return layout("👑 {}", name) if player.member == table.opener else layout("🙂 {}", name)


def _invitation(table: Table) -> str:
    waiting = [user for user in table.lobby.invited if user not in table.members]
    invited = (
        say("Invited: {names}", names=text.mentions(waiting))
        if waiting and len(table.players) < MOST_SEATS
        else ""
    )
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
            table.lobby.starts_with,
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
    return [
        [menu(QUESTION, act(Act.PACE), pace_choices(table))],
        [join, button(say_as("leave a lobby", "Leave"), act(Act.LEAVE_LOBBY)), start],
        [extra, button(say("Options"), act(Act.OPTIONS), "⚙️")],
    ]


def _status_page(table: Table, heading: str) -> Page:
    names = text.cast_of(table).names
    thread = table.channel_id if table.in_thread else None
    controls = [link_button(say("Go to the game"), text.link(table.guild_id, thread))] if thread else []
    if table.result and not table.result.winners:
        status = layout("🏁 {}", NOT_COUNTED)
    elif result := table.result:
        scores = joined(" · ", (layout("{} {}", names[seat], result.totals[seat]) for seat in ranking(table)))
        status = paragraph(
            layout(
                "🏆 {}", say("Won by **{names}**!", names=listed([names[seat] for seat in result.winners]))
            ),
            text.small(scores),
        )
    elif table.closed_for:
        status, controls = why_closed(table.closed_for), []
    else:
        details = text.small(paragraph(standing(table), house_rules_in_words(table)))
        status = paragraph(_doing(table, listed(names)), details)
        controls = [play_button(table), *controls]
    return Page(paragraph(heading, status), [controls])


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
