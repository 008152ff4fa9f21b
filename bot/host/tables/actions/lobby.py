"""Before the game: who sits down, and under which rules."""

import unicodedata
from itertools import count
from typing import Any
from zlib import crc32

from bot.games.protocol import FEWEST_SEATS, MOST_SEATS, Refusal, Seat
from bot.games.sides import check_teams
from bot.host.durations import HOUR
from bot.host.engine.codec import NOTHING, raw
from bot.host.house_rules.pace import Pace, TurnTime
from bot.host.people.actor import Actor
from bot.host.tables.actions import paces, play
from bot.host.tables.actions.closing import close
from bot.host.tables.actions.fair_go import require_opener_or_patience
from bot.host.tables.actions.lineup import is_ready, next_size, teams_lack
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.reasons import Closure, Topic
from bot.host.tables.model.table import Player, Status, Table
from bot.players.strengths import FACES, NAMES, Strength
from bot.wording import Language, Person, button_called, say, say_as

LONGEST_GUEST_NAME = 20
MOST_INVITED = 25
LONGEST_WAIT_TO_START = 6 * HOUR  # A relaxed game's fair go would outlast the lobby.
LOCKED = say("This server's admins have locked the house rules for this game.")
_SHOWN_NAMES = {
    **NAMES,
    Strength.EASY: say_as("a computer player's name", "Blob"),
    Strength.HARD: say_as("a computer player's name", "Doctor Brain"),
}
STRENGTHS = [(strength.value, _SHOWN_NAMES[strength], FACES[strength]) for strength in Strength]


def join(edit: Edit, actor: Actor, team: int | None = None) -> None:
    table = edit.table
    edit.require(Status.LOBBY)
    if actor.id in table.members:
        raise Refusal(say("You already have a seat here."))
    if actor.id in table.seating.barred:
        raise Refusal(
            say(
                "You were removed from this lobby. {opener} can invite you back.", opener=Person(table.opener)
            )
        )
    if table.lobby.invite_only and actor.id not in (table.opener, *table.lobby.invited):
        raise Refusal(
            say("This table is invite-only. Ask {opener} to invite you.", opener=Person(table.opener))
        )
    edit.require_room(actor.id)
    last_team, head_start = table.lobby.kept.get(actor.id, (None, 0))
    team = last_team if team is None else team
    _seat(edit, Player(actor.name, actor.id, pressed_at=edit.now, team=team, head_start=head_start))
    edit.drop_held_pings(actor.id)
    edit.stir()
    _after_seating(edit, actor)


def leave(edit: Edit, user: int) -> None:
    table = edit.table
    table.players = [player for player in table.players if player.member != user]
    table.seating.open_hands = [member for member in table.seating.open_hands if member != user]
    if not table.members:
        close(edit, Closure.DESERTED)
        return
    if table.opener == user:
        table.opener = table.members[0]
    edit.redraw_lobby()


def add_computer(edit: Edit, actor: Actor, strength: str = Strength.NORMAL) -> None:
    _arrange(edit, actor)
    if not edit.table.terms.table_rules.computers:
        raise Refusal(say("This server's admins have switched computer players off."))
    if strength not in NAMES:
        raise Refusal(say("A computer player is easy, normal or hard."))
    _seat(edit, computer_for(edit.table, Strength(strength)))
    _after_seating(edit, actor)


def computer_for(table: Table, strength: Strength) -> Player:
    taken, name = (
        {player.name for player in table.players},
        Language(table.terms.language)(_SHOWN_NAMES[strength]),
    )
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return Player(next(name for name in names if name not in taken), computer=strength)


def add_guest(edit: Edit, actor: Actor, name: str, is_pictures_only: bool = False) -> None:
    edit.require(Status.LOBBY)
    if actor.id not in edit.table.members:
        raise Refusal(say("Join first. Then you can add guests, who play on your device."))
    name = " ".join("".join(" " if unicodedata.category(char) == "Cc" else char for char in name).split())
    if not 0 < len(name) <= LONGEST_GUEST_NAME:
        raise Refusal(say("A guest's name needs 1 to {most} characters.", most=LONGEST_GUEST_NAME))
    if any(player.name.casefold() == name.casefold() for player in edit.table.players):
        raise Refusal(say("Someone at this table already has that name."))
    _seat(edit, Player(name, actor.id, is_guest=True, is_pictures_only=is_pictures_only))
    _after_seating(edit, actor)


def set_pictures_only(edit: Edit, actor: Actor, seat: Seat, is_on: bool) -> None:
    table = edit.table
    if seat not in table.seats_of(actor.id) or not table.players[seat].is_guest:
        raise Refusal(say("You can set Pictures only for your own guests alone."))
    table.players[seat].is_pictures_only = is_on


def set_open_hands(edit: Edit, actor: Actor, is_open: bool) -> None:
    edit.require_seat(actor)
    others = [member for member in edit.table.seating.open_hands if member != actor.id]
    edit.table.seating.open_hands = [*others, actor.id] if is_open else others


def remove(edit: Edit, actor: Actor, place: int, lineup: str) -> None:
    table = edit.table
    edit.require(Status.LOBBY)
    player = player_at(table, place, lineup)
    if player.member != actor.id:
        edit.table.require_opener(actor)
    if player.member is None or player.is_guest:
        del table.players[place]
        edit.redraw_lobby()
        return
    if player.member != actor.id:
        table.seating.barred = [*table.seating.barred, player.member]
        table.lobby.invited = [user for user in table.lobby.invited if user != player.member]
    leave(edit, player.member)


def player_at(table: Table, place: int, lineup: str) -> Player:
    """`lineup` is that of the list that `place` was picked from."""
    if lineup != lineup_of(table) or place not in range(len(table.players)):
        raise Refusal(say("The seats have changed since that list was made. Pick again."))
    return table.players[place]


def lineup_of(table: Table) -> str:
    return f"{crc32(repr([(player.name, player.member) for player in table.players]).encode()):x}"


def invite(edit: Edit, actor: Actor, users: list[int]) -> None:
    table = edit.table
    _arrange(edit, actor)
    new = [user for user in dict.fromkeys(users) if user not in (*table.members, *table.lobby.invited)]
    if new and len(table.players) == MOST_SEATS:
        raise Refusal(
            say(
                "All {most} seats are taken. Remove a player to make room, then invite someone.",
                most=MOST_SEATS,
            )
        )
    if len(table.lobby.invited) + len(new) > MOST_INVITED:
        raise Refusal(say("A table can invite at most {most} people.", most=MOST_INVITED))
    table.lobby.invited = [*table.lobby.invited, *new]
    table.seating.barred = [user for user in table.seating.barred if user not in new]
    edit.redraw_lobby()
    if new:
        edit.announce(Topic.INVITED, by=actor, ping=new)


def set_invite_only(edit: Edit, actor: Actor, invite_only: bool) -> None:
    _arrange(edit, actor)
    edit.table.lobby.invite_only = invite_only
    edit.redraw_lobby()


def set_starts_with(edit: Edit, actor: Actor, seats: int) -> None:
    """With 0, it waits for Start."""
    _arrange(edit, actor)
    if seats and not len(edit.table.players) < seats <= MOST_SEATS:
        raise Refusal(say("The seats have changed since that list was made. Pick again."))
    if seats:
        check_teams(seats, edit.table.settled_rules)
    edit.table.lobby.starts_with = seats
    edit.redraw_lobby()


def set_pace(edit: Edit, actor: Actor, turn_time: TurnTime, game_time: int | None = None) -> None:
    _arrange(edit, actor)
    edit.table.terms.is_locked |= edit.server_rules.is_locked(edit.table.game)
    paces.change_in_lobby(edit, actor, Pace(turn_time, game_time))


def set_rules(edit: Edit, actor: Actor, preset: str, rules: Any, *, exactly: bool = False) -> None:
    """The Today pace makes its changes to them, unless they are wanted `exactly`."""
    _arrange(edit, actor)
    if edit.table.terms.is_locked:
        raise Refusal(LOCKED)
    edit.table.terms.preset, edit.table.terms.rules = preset, raw(rules)
    if not exactly:
        paces.adopt_rules(edit.table, rules)
    edit.redraw_lobby()


def lock(edit: Edit, preset: str, rules: Any) -> None:
    """An admin has locked these rules, so they replace whatever the lobby had chosen."""
    table = edit.table
    if table.status is not Status.LOBBY or table.fixture:
        return
    if table.codec.rules(table.terms.rules) != rules:
        edit.announce(Topic.RULES_LOCKED)
    table.terms.is_locked, table.terms.preset, table.terms.rules, table.terms.usual_rules = (
        True,
        preset,
        raw(rules),
        NOTHING,
    )
    edit.redraw_lobby()


def unlock(edit: Edit) -> None:
    table = edit.table
    if table.status is Status.LOBBY and table.terms.is_locked and not table.fixture:
        table.terms.is_locked = False
        paces.adopt_rules(table, table.codec.rules(table.terms.rules))
        edit.redraw_lobby()


def start(edit: Edit, actor: Actor) -> None:
    edit.require(Status.LOBBY)
    require_opener_or_patience(edit, actor, edit.table.clocks.idle, LONGEST_WAIT_TO_START)
    if lack := teams_lack(edit.table):
        raise Refusal(lack)
    if len(edit.table.players) < FEWEST_SEATS:
        raise Refusal(say("It takes two! Wait for a friend to join, or add a computer player or a guest."))
    play.deal(edit)


def play_igor_now(edit: Edit, actor: Actor) -> None:
    _arrange(edit, actor)
    if not edit.table.is_solo:
        raise Refusal(
            say(
                "Others have joined, so press {start} when you are all ready.",
                start=button_called(say_as("the button that starts a game", "Start")),
            )
        )
    edit.table.lobby.starts_with, edit.table.lobby.expected = 0, []
    if not any(player.computer for player in edit.table.players):
        add_computer(edit, actor)
    while len(edit.table.players) < next_size(edit.table, len(edit.table.players)):
        add_computer(edit, actor)
    start(edit, actor)


def start_if_due(edit: Edit) -> None:
    """A rematch is due once everyone is back, and another lobby at the size that it asked for."""
    table, expected = edit.table, set(edit.table.lobby.expected)
    is_due = (expected and expected <= set(table.members)) or 0 < table.lobby.starts_with <= len(
        table.players
    )
    if is_due and is_ready(table):
        play.deal(edit)


def _arrange(edit: Edit, actor: Actor) -> None:
    edit.require(Status.LOBBY)
    edit.table.require_opener(actor)


def _after_seating(edit: Edit, actor: Actor) -> None:
    table = edit.table
    start_if_due(edit)
    if table.status is Status.LOBBY and len(table.players) == MOST_SEATS and actor.id != table.opener:
        edit.announce(Topic.FULL, about=table.opener, ping=[table.opener])


def _seat(edit: Edit, player: Player) -> None:
    if len(edit.table.players) >= MOST_SEATS:
        raise Refusal(say("All {most} seats are taken.", most=MOST_SEATS))
    edit.table.players.append(player)
    edit.redraw_lobby()
