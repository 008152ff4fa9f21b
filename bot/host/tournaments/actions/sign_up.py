"""Who plays in a tournament: signing up, the waiting list, withdrawing, and the organizer's say."""

from bot.games.protocol import Refusal
from bot.host.people.actor import Actor
from bot.host.tournaments.edit import TournamentEdit
from bot.host.tournaments.model import MOST_PLAYERS, Entrant, Errand, Presence, Stage, Tournament
from bot.host.tournaments.posts import News
from bot.wording import say

MOST_WAITING = MOST_PLAYERS


def require_organizer(actor: Actor, tournament: Tournament | None = None) -> None:
    """To run this event, or with None to post one."""
    if actor.is_organizer:
        return
    if tournament is None and not actor.creates_events:
        raise Refusal(say("That takes the Create Events, Manage Events or Manage Server permission."))
    if tournament is not None and tournament.organizer != actor.id:
        raise Refusal(say("That takes the Manage Events or Manage Server permission."))


def join(edit: TournamentEdit, actor: Actor) -> None:
    """Sign up, or come back after being left out. Doing it twice changes nothing."""
    tournament = edit.tournament
    tournament.require(Stage.SIGN_UP, Stage.RUNNING)
    if actor.id in tournament.barred:
        raise Refusal(say("An organizer took you out of this event. Only an organizer can add you back."))
    if (number := tournament.number_of(actor.id)) is not None:
        if tournament.entrants[number].presence is not Presence.IN:
            _require_room(tournament)
        _bring_back(tournament, number, actor.id, actor.name)
        edit.drop_held_pings(actor.id)
    elif tournament.stage is Stage.RUNNING:
        raise Refusal(say("Sign-up has closed, but an organizer can still add you for the next round."))
    elif len(tournament.entrants) < tournament.setup.cap:
        tournament.entrants.append(Entrant(actor.id, actor.name))
    elif tournament.place_in_line(actor.id) is None:
        if len(tournament.waiting) >= MOST_WAITING:
            raise Refusal(say("This event is full, and so is its waiting list."))
        tournament.waiting.append(Entrant(actor.id, actor.name))
    edit.shows_change = True


def withdraw(edit: TournamentEdit, actor: Actor) -> None:
    """Once it has started, they keep their points and any game in progress."""
    edit.tournament.require(Stage.SIGN_UP, Stage.RUNNING)
    if actor.id in edit.tournament.barred or not take_out(edit, actor.id, Presence.OUT):
        raise Refusal(say("You aren't signed up for this event."))


def add(edit: TournamentEdit, actor: Actor, user: int, name: str) -> None:
    """An organizer may pass their own cap and waiting list."""
    tournament = edit.tournament
    require_organizer(actor, tournament)
    tournament.require(Stage.SIGN_UP, Stage.RUNNING)
    number = tournament.number_of(user)
    if number in tournament.active:
        raise Refusal(say("They are already in this event."))
    _require_room(tournament)
    if number is None:
        tournament.entrants.append(Entrant(user, name))
    else:
        _bring_back(tournament, number, user, name)
    tournament.waiting = [each for each in tournament.waiting if each.user != user]
    tournament.barred = [each for each in tournament.barred if each != user]
    edit.shows_change = True
    edit.tell(News.ADDED, {user} - {actor.id})


def remove(edit: TournamentEdit, actor: Actor, user: int) -> None:
    tournament = edit.tournament
    require_organizer(actor, tournament)
    tournament.require(Stage.SIGN_UP, Stage.RUNNING)
    number = tournament.number_of(user)
    if user in tournament.barred or not take_out(edit, user, Presence.REMOVED):
        raise Refusal(say("They aren't in this event."))
    tournament.barred = [*tournament.barred, user]
    playing = [match for match in tournament.matches if match.is_awaited and number in match.players]
    tournament.errands = [*tournament.errands, *(Errand(match.table_id, user) for match in playing)]
    edit.tell(News.REMOVED, {user} - {actor.id})


def take_out(edit: TournamentEdit, user: int, presence: Presence) -> bool:
    """Returns whether they were there. Before the start, their place goes to whoever has waited longest."""
    tournament = edit.tournament
    if place := tournament.place_in_line(user):
        del tournament.waiting[place - 1]
    elif (number := tournament.number_of(user)) is None:
        return False
    elif tournament.rounds:
        entrant = tournament.entrants[number]
        entrant.presence, entrant.has_withdrawn = presence, presence is Presence.OUT
    else:
        del tournament.entrants[number]
        fill_places(edit)
    edit.drop_held_pings(user)
    edit.shows_change = True
    return True


def fill_places(edit: TournamentEdit) -> None:
    tournament = edit.tournament
    while tournament.is_open and tournament.waiting and len(tournament.entrants) < tournament.setup.cap:
        tournament.entrants.append(tournament.waiting.pop(0))
        edit.tell(News.PROMOTED, [tournament.entrants[-1].user])


def _bring_back(tournament: Tournament, number: int, user: int, name: str) -> None:
    """They play the next round, even if they turn out to have missed this one."""
    is_playing = any(number in match.players for match in tournament.unscored)
    tournament.entrants[number] = Entrant(user, name, stays_in=is_playing)


def _require_room(tournament: Tournament) -> None:
    if tournament.is_in_last_round:
        raise Refusal(say("The last round has begun, so there is no round left to join."))
    if len(tournament.active) >= MOST_PLAYERS:
        raise Refusal(say("An event can hold at most {most} players.", most=MOST_PLAYERS))
