"""From an organizer's command to the sign-up post, and from one tournament to its repeat."""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from bot.games.protocol import FEWEST_SEATS, AnyGame, Refusal, check_seats
from bot.games.sides import has_teams
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.engine.codec import raw
from bot.host.engine.record import derived_id
from bot.host.house_rules.pace import PACES, Pace
from bot.host.house_rules.server import PresetChoice, ServerRules
from bot.host.house_rules.table_rules import TableRules, is_channel_allowed
from bot.host.house_rules.terms import Terms
from bot.host.people.actor import Actor
from bot.host.tournaments.actions.sign_up import fill_places, require_organizer
from bot.host.tournaments.calendar import LONGEST_TEXT, NeedsZone, Repeat, in_reach, next_start, read_start
from bot.host.tournaments.edit import TournamentEdit
from bot.host.tournaments.model import MOST_PLAYERS, MOST_ROUNDS, SeriesEnd, Setup, Stage, Tournament
from bot.host.tournaments.posts import News
from bot.host.tournaments.time_words import zone_named
from bot.wording import Channel, Language, button_called, option_called, say

USUAL_ROUNDS, USUAL_TABLE_SIZE = 3, 4
LONGEST_NAME = 40
LONGEST_ROUND = 14 * DAY
REPEAT_NOTICE = 3 * DAY  # A repeat is announced when the one before it ends, or else this long ahead.
FLOPS_UNTIL_IT_STOPS = 3
REMINDER = 15 * MINUTE


class Wishes(Struct, frozen=True, kw_only=True):
    """What the organizer asked for."""

    game: AnyGame
    start: str
    preset: str | None = None
    pace: Pace = Pace(PACES["live"])
    rounds: int = USUAL_ROUNDS
    table_size: int = USUAL_TABLE_SIZE
    cap: int = MOST_PLAYERS
    repeat: Repeat | None = None
    allows_hints: bool = False
    allows_undo: bool = False
    name: str = ""


def terms_for(wishes: Wishes, server: ServerRules, language: str) -> tuple[Terms, Setup]:
    check_seats(wishes.table_size)
    name = _checked(wishes.name, wishes.cap, wishes.rounds)
    if wishes.allows_hints and not server.table.hints:
        raise Refusal(say("This server's admins have switched hints off, so an event can't allow them."))
    if wishes.allows_undo and not server.table.undo:
        raise Refusal(say("This server's admins have switched Undo off, so an event can't allow it."))
    game, pace, offer = wishes.game, wishes.pace, server.offer(wishes.game, wishes.preset)
    _refuse_teams(offer, server.is_locked(game))
    rules = game.for_one_day(offer.rules) if pace.game_time and not server.is_locked(game) else offer.rules
    terms = Terms(
        game_key=game.key,
        preset=offer.name,
        rules=raw(rules),
        turn_time=pace.turn_time,
        game_time=pace.game_time,
        table_rules=_table_rules(server, wishes.allows_hints, wishes.allows_undo),
        is_locked=True,
        language=server.table.language_for(language),
    )
    return terms, Setup(
        round_time=_round_time_of(terms, wishes.table_size),
        rounds=wishes.rounds,
        table_size=wishes.table_size,
        cap=wishes.cap,
        repeat=wishes.repeat,
        name=name,
    )


def _refuse_teams(preset: PresetChoice, is_locked: bool) -> None:
    if has_teams(preset.rules):
        why = say("An event ranks single players, so it needs house rules without teams.")
        mend = (
            say("This server's admins have locked the house rules for this game.")
            if is_locked
            else say("Pick others with {preset}.", preset=option_called("preset"))
        )
        raise Refusal(why + " " + mend)


def _checked(name: str, cap: int, rounds: int) -> str:
    """Returns the name, tidied."""
    if not 1 <= rounds <= MOST_ROUNDS:
        raise Refusal(say("An event has from 1 to {most} rounds.", most=MOST_ROUNDS))
    if not FEWEST_SEATS <= cap <= MOST_PLAYERS:
        raise Refusal(
            say("An event is for {fewest} to {most} players.", fewest=FEWEST_SEATS, most=MOST_PLAYERS)
        )
    if len(name := " ".join(name.split())) > LONGEST_NAME:
        raise Refusal(say("An event's name can have at most {most} characters.", most=LONGEST_NAME))
    return name


def _table_rules(server: ServerRules, hints: bool, undo: bool) -> TableRules:
    hints, undo = hints and server.table.hints, undo and server.table.undo
    return replace(server.table, missed_deadline="stand_in", computers=False, hints=hints, undo=undo)


def check_channel(server: ServerRules, channel_id: int) -> None:
    if not is_channel_allowed(server.table.channels, channel_id):
        channels = ", ".join(str(Channel(id)) for id in server.table.channels)
        raise Refusal(say("In this server, games start in {channels}.", channels=channels))


def obey_table_rules(edit: TournamentEdit) -> None:
    """The server's may have changed since the organizer chose."""
    terms, server = edit.tournament.terms, edit.server_rules
    edit.tournament.terms = replace(
        terms,
        table_rules=_table_rules(server, terms.table_rules.hints, terms.table_rules.undo),
        language=server.table.language_for(terms.language),
    )


def _obey_all_rules(edit: TournamentEdit) -> None:
    """Only before the sign-up is posted, since people sign up for the game that it describes."""
    obey_table_rules(edit)
    tournament, game = edit.tournament, edit.tournament.terms.game
    # A repeat has nobody to refuse, so it keeps its rules if the locked ones now have teams.
    if edit.server_rules.is_locked(game) and not has_teams(edit.server_rules.preset(game).rules):
        locked, setup = edit.server_rules.preset(game), tournament.setup
        tournament.terms = replace(tournament.terms, preset=locked.name, rules=raw(locked.rules))
        tournament.setup = replace(setup, round_time=_round_time_of(tournament.terms, setup.table_size))


def _round_time_of(terms: Terms, table_size: int) -> int:
    return round_time(terms.pace, terms.waits(table_size))


def round_time(pace: Pace, waits: int) -> int:
    """Enough for turns that take a third of their time, rounded up to a figure that is easy to say."""
    if pace.game_time or pace.turn_time is None:
        return pace.game_time or LONGEST_ROUND
    seconds = waits * pace.turn_time / 3
    step = 15 * MINUTE if seconds <= 2 * HOUR else DAY
    return min(LONGEST_ROUND, ceil(seconds / step) * step)


def propose_start(edit: TournamentEdit, actor: Actor, typed: str, own_zone: str | None) -> float | Refusal:
    """The start that `publish` or `move_start` may confirm, or else why there is none. All else is kept."""
    tournament = edit.tournament
    require_organizer(actor, tournament)
    tournament.require(Stage.DRAFT, Stage.SIGN_UP)
    tournament.typed_start = typed = typed[: LONGEST_TEXT + 1]
    zone, is_draft = zone_named(typed) or own_zone, tournament.stage is Stage.DRAFT
    if is_draft:
        tournament.zone, tournament.changed_at = zone, edit.now
        tournament.starts_at = tournament.next_starts_at = tournament.first_starts_at = None
    try:
        starts_at = read_start(typed, zone, edit.now, Language(actor.language))
    except Refusal as refusal:
        return refusal
    if is_draft:
        if repeat := tournament.setup.repeat:
            if zone is None:
                return NeedsZone()
            tournament.first_starts_at = starts_at
            tournament.next_starts_at = next_start(starts_at, zone, repeat, after=starts_at)
        tournament.starts_at = starts_at
    return starts_at


def publish(edit: TournamentEdit, actor: Actor, starts_at: int) -> None:
    """`starts_at` is the time that the organizer was shown."""
    tournament = edit.tournament
    require_organizer(actor)
    require_organizer(actor, tournament)
    tournament.require(Stage.DRAFT)
    if tournament.starts_at != starts_at:
        raise Refusal(say("The start has been changed since that message. Confirm the newer one."))
    if starts_at <= edit.now:
        raise Refusal(
            say(
                "That start time has passed meanwhile. Press {button} to pick another.",
                button=button_called(say("Change time")),
            )
        )
    check_channel(edit.server_rules, tournament.channel_id)
    if edit.server_rules.is_locked(tournament.terms.game):
        _refuse_teams(edit.server_rules.preset(tournament.terms.game), is_locked=True)
    tournament.typed_start = ""
    _obey_all_rules(edit)
    _open_sign_up(edit, starts_at)


def move_start(edit: TournamentEdit, actor: Actor, starts_at: int) -> None:
    """Sign-ups are kept, and a series keeps its dates, bar any that this one now comes after."""
    tournament = edit.tournament
    require_organizer(actor, tournament)
    tournament.require(Stage.SIGN_UP)
    tournament.typed_start = ""
    if in_reach(starts_at, edit.now) == tournament.starts_at:
        return
    tournament.first_starts_at = tournament.series_start
    tournament.starts_at, tournament.next_starts_at = starts_at, tournament.repeat_after(starts_at)
    _open_sign_up(edit, starts_at)
    signed_up = (each.user for each in (*tournament.entrants, *tournament.waiting))
    edit.tell(News.MOVED, [user for user in signed_up if user != actor.id])


def revise(edit: TournamentEdit, actor: Actor, name: str, cap: int, rounds: int) -> None:
    """Whoever has a place keeps it, even past a lower cap."""
    tournament = edit.tournament
    require_organizer(actor, tournament)
    tournament.require(Stage.SIGN_UP)
    tournament.setup = replace(tournament.setup, name=_checked(name, cap, rounds), cap=cap, rounds=rounds)
    edit.shows_change = True
    fill_places(edit)


def announce_repeat(edit: TournamentEdit, *, has_flopped: bool = False) -> None:
    """Open the sign-up of the next in a series, if there is to be one and that has not been done."""
    old = edit.tournament
    first, starts_at = old.series_start, old.repeat_after(edit.now)  # Igor may have been down for some.
    following = old.repeat_after(starts_at) if starts_at else None
    flops = old.flops + 1 if has_flopped else 0
    if starts_at and (
        flops >= FLOPS_UNTIL_IT_STOPS
        or not is_channel_allowed(edit.server_rules.table.channels, old.channel_id)
    ):
        old.end_series(SeriesEnd.FLOPS if flops >= FLOPS_UNTIL_IT_STOPS else SeriesEnd.CHANNEL_BARRED)
        edit.tell(News.SERIES_OVER, [old.organizer])
    old.next_starts_at = None
    if not starts_at or old.series_end:
        return
    new = Tournament(
        id=derived_id(old.id),
        guild_id=old.guild_id,
        channel_id=old.channel_id,
        organizer=old.organizer,
        terms=old.terms,
        setup=old.setup,
        stage=Stage.DRAFT,
        changed_at=edit.now,
        zone=old.zone,
        starts_at=starts_at,
        next_starts_at=following,
        first_starts_at=first,
        flops=flops,
        missing_permissions=old.missing_permissions,
    )
    edit.opened.append(repeat := TournamentEdit(new, edit.surroundings))
    _obey_all_rules(repeat)
    _open_sign_up(repeat, starts_at)


def stop_repeating(edit: TournamentEdit, actor: Actor) -> None:
    require_organizer(actor, edit.tournament)
    if edit.tournament.next_starts_at is None:
        raise Refusal(say("No repeat is waiting on this event. If the next one is posted, cancel that."))
    edit.tournament.end_series(SeriesEnd.STOPPED)
    edit.shows_change = True


def _open_sign_up(edit: TournamentEdit, starts_at: float) -> None:
    edit.tournament.is_reminded = starts_at - edit.now < 4 * REMINDER  # Nobody forgets that quickly.
    edit.tournament.missed_start_for = None
    edit.enter(Stage.SIGN_UP)
