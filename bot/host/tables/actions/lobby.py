"""Before the game: who sits down, and under which rules."""

import unicodedata
from itertools import count
from typing import Any
from zlib import crc32

from bot.games.protocol import FEWEST_SEATS, MOST_SEATS, Refusal
from bot.host.engine.codec import raw
from bot.host.house_rules.pace import HOUR, Pace, TurnTime
from bot.host.tables.actions import paces, play
from bot.host.tables.actions.closing import close
from bot.host.tables.actions.fair_go import require_opener_or_patience
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import NOTHING, Actor, Player, Status, Table, Why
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


def join(edit: Edit, actor: Actor) -> None:
    table = edit.table
    edit.require(Status.LOBBY)
    if actor.id in table.members:
        raise Refusal(say("You already have a seat here."))
    if actor.id in table.barred:
        raise Refusal(
            say(
                "You were removed from this lobby. {opener} can invite you back.", opener=Person(table.opener)
            )
        )
    if table.invite_only and actor.id not in (table.opener, *table.invited):
        raise Refusal(
            say("This table is invite-only. Ask {opener} to invite you.", opener=Person(table.opener))
        )
    _seat(edit, Player(actor.name, actor.id, pressed_at=edit.now))
    edit.drop_held_ping(actor.id)
    edit.stir()
    if table.expected and set(table.expected) <= set(table.members):
        play.deal(edit)
    else:
        _after_seating(edit, actor)


def leave(edit: Edit, user: int) -> None:
    table = edit.table
    table.players = [player for player in table.players if player.member != user]
    table.open_hands = [member for member in table.open_hands if member != user]
    if not table.members:
        close(edit, Why.DESERTED)
        return
    if table.opener == user:
        table.opener = table.members[0]
    edit.redraw_lobby()


def add_computer(edit: Edit, actor: Actor, strength: str = Strength.NORMAL) -> None:
    _arrange(edit, actor)
    if not edit.table.allows_computers:
        raise Refusal(say("This server's admins have switched computer players off."))
    if strength not in NAMES:
        raise Refusal(say("A computer player is easy, normal or hard."))
    _seat(edit, computer_for(edit.table, Strength(strength)))
    _after_seating(edit, actor)


def computer_for(table: Table, strength: Strength) -> Player:
    taken, name = {player.name for player in table.players}, Language(table.language)(_SHOWN_NAMES[strength])
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return Player(next(name for name in names if name not in taken), computer=strength)


def add_guest(edit: Edit, actor: Actor, name: str) -> None:
    edit.require(Status.LOBBY)
    if actor.id not in edit.table.members:
        raise Refusal(say("Join first. Then you can add guests, who play on your device."))
    name = " ".join("".join(" " if unicodedata.category(char) == "Cc" else char for char in name).split())
    if not 0 < len(name) <= LONGEST_GUEST_NAME:
        raise Refusal(say("A guest's name needs 1 to {most} characters.", most=LONGEST_GUEST_NAME))
    if any(player.name.casefold() == name.casefold() for player in edit.table.players):
        raise Refusal(say("Someone at this table already has that name."))
    _seat(edit, Player(name, actor.id, is_guest=True))
    _after_seating(edit, actor)


def set_open_hands(edit: Edit, actor: Actor, is_open: bool) -> None:
    edit.require_seat(actor)
    others = [member for member in edit.table.open_hands if member != actor.id]
    edit.table.open_hands = [*others, actor.id] if is_open else others


def remove(edit: Edit, actor: Actor, place: int, lineup: str) -> None:
    """`lineup` is that of the list that `place` was picked from."""
    table = edit.table
    edit.require(Status.LOBBY)
    if lineup != lineup_of(table) or place not in range(len(table.players)):
        raise Refusal(say("The seats have changed since that list was made. Pick again."))
    player = table.players[place]
    if player.member != actor.id:
        edit.table.require_opener(actor)
    if player.member is None or player.is_guest:
        del table.players[place]
        edit.redraw_lobby()
        return
    if player.member != actor.id:
        table.barred = [*table.barred, player.member]
        table.invited = [user for user in table.invited if user != player.member]
    leave(edit, player.member)


def lineup_of(table: Table) -> str:
    return f"{crc32(repr([(player.name, player.member) for player in table.players]).encode()):x}"


def invite(edit: Edit, actor: Actor, users: list[int]) -> None:
    table = edit.table
    _arrange(edit, actor)
    new = [user for user in dict.fromkeys(users) if user not in (*table.members, *table.invited)]
    if new and len(table.players) == MOST_SEATS:
        raise Refusal(
            say(
                "All {most} seats are taken. Remove a player to make room, then invite someone.",
                most=MOST_SEATS,
            )
        )
    if len(table.invited) + len(new) > MOST_INVITED:
        raise Refusal(say("A table can invite at most {most} people.", most=MOST_INVITED))
    table.invited = [*table.invited, *new]
    table.barred = [user for user in table.barred if user not in new]
    edit.redraw_lobby()
    if new:
        edit.announce(Why.INVITED, by=actor, ping=new)


def set_invite_only(edit: Edit, actor: Actor, invite_only: bool) -> None:
    _arrange(edit, actor)
    edit.table.invite_only = invite_only
    edit.redraw_lobby()


def set_starts_with(edit: Edit, actor: Actor, seats: int) -> None:
    """With 0, it waits for Start."""
    _arrange(edit, actor)
    if seats and not len(edit.table.players) < seats <= MOST_SEATS:
        raise Refusal(say("The seats have changed since that list was made. Pick again."))
    edit.table.starts_with = seats
    edit.redraw_lobby()


def set_pace(
    edit: Edit, actor: Actor, turn_time: TurnTime, game_time: int | None = None, *, is_locked: bool = False
) -> None:
    """`is_locked` is for a lock that an admin has set since the lobby opened."""
    _arrange(edit, actor)
    edit.table.is_locked |= is_locked
    paces.change_in_lobby(edit, actor, Pace(turn_time, game_time))


def set_rules(edit: Edit, actor: Actor, preset: str, rules: Any, *, exactly: bool = False) -> None:
    """The Today pace makes its changes to them, unless they are wanted `exactly`."""
    _arrange(edit, actor)
    if edit.table.is_locked:
        raise Refusal(LOCKED)
    edit.table.preset, edit.table.rules = preset, raw(rules)
    if not exactly:
        paces.adopt_rules(edit.table, rules)
    edit.redraw_lobby()


def lock(edit: Edit, preset: str, rules: Any) -> None:
    """An admin has locked these rules, so they replace whatever the lobby had chosen."""
    table = edit.table
    if table.status is not Status.LOBBY or table.fixture:
        return
    if table.codec.rules(table.rules) != rules:
        edit.announce(Why.RULES_LOCKED)
    table.is_locked, table.preset, table.rules, table.usual_rules = True, preset, raw(rules), NOTHING
    edit.redraw_lobby()


def unlock(edit: Edit) -> None:
    table = edit.table
    if table.status is Status.LOBBY and table.is_locked and not table.fixture:
        table.is_locked = False
        paces.adopt_rules(table, table.codec.rules(table.rules))
        edit.redraw_lobby()


def start(edit: Edit, actor: Actor) -> None:
    edit.require(Status.LOBBY)
    require_opener_or_patience(edit, actor, edit.table.idle, LONGEST_WAIT_TO_START)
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
    edit.table.starts_with = 0
    if not any(player.computer for player in edit.table.players):
        add_computer(edit, actor)
    start(edit, actor)


def _arrange(edit: Edit, actor: Actor) -> None:
    edit.require(Status.LOBBY)
    edit.table.require_opener(actor)


def _after_seating(edit: Edit, actor: Actor) -> None:
    table = edit.table
    if 0 < table.starts_with <= len(table.players):
        play.deal(edit)
    elif len(table.players) == MOST_SEATS and actor.id != table.opener:
        edit.announce(Why.FULL, about=table.opener, ping=[table.opener])


def _seat(edit: Edit, player: Player) -> None:
    if len(edit.table.players) >= MOST_SEATS:
        raise Refusal(say("All {most} seats are taken.", most=MOST_SEATS))
    edit.table.players.append(player)
    edit.redraw_lobby()
