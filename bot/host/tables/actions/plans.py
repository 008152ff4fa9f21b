"""Secret plans: moves that a player picks ahead of their turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any

from msgspec.structs import replace

from bot.games.protocol import Announce, AnyGame, Refusal, Seat, Step
from bot.games.sampling import moves_to_try
from bot.host.engine.codec import raw
from bot.host.tables.actions import waits
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Board
from bot.host.tables.model.reasons import Call
from bot.host.tables.model.secrets import Plan, Secrets
from bot.host.tables.model.table import Table
from bot.wording import say

MOST_STEPS_AHEAD, GUESSES = 50, 8
NO_PLAN = say("You have no plan just now.")


def moves_of(table: Table, secrets: Secrets, seat: Seat) -> list[Any]:
    return [table.codec.move(move) for move in secrets.plans.get(seat, Plan()).moves]


def add(edit: Edit, seat: Seat, move: Any) -> None:
    """Keep a move for the seat's next turn, in place of any planned move of its type."""
    game = edit.table.game
    if not game.can_plan(game.view(edit.state, seat), move):
        raise Refusal(say("That move isn't possible any more, so I haven't planned it."))
    moves = [*_unmade(moves_of(edit.table, edit.secrets, seat), move), move]
    _keep(edit, seat, Plan(tuple(map(raw, moves)), edit.secrets.plans.get(seat, Plan()).at_once))


def drop(edit: Edit, seat: Seat) -> None:
    _keep(edit, seat, Plan())


def set_at_once(edit: Edit, seat: Seat, at_once: bool) -> None:
    """If the turn has come already, the computer takes it now."""
    if not (plan := edit.secrets.plans.get(seat, Plan())).moves:
        raise Refusal(NO_PLAN)
    _keep(edit, seat, replace(plan, at_once=at_once))
    follow_those_due(edit)


def follow_those_due(edit: Edit) -> None:
    """Give the computer each turn whose player asked for that, if the plan fits it and ends no game."""
    table = edit.table
    for seat in table.awaited_people:
        wait, is_asked = table.players[seat].wait, edit.secrets.plans.get(seat, Plan()).at_once
        if wait and is_asked:
            view, planned = table.game.view(edit.state, seat), moves_of(table, edit.secrets, seat)
            last = rehearse(table.game, view, seat, planned)
            if last and table.game.result(last.state):
                end_following(edit, seat)
            elif last:
                wait.follows_plan = True


def end_following(edit: Edit, seat: Seat) -> None:
    """The computer was asked to take one turn, whatever is left of the plan."""
    _keep(edit, seat, replace(edit.secrets.plans.get(seat, Plan()), at_once=False))


def tidy(edit: Edit, mover: Seat | None, move: Any) -> None:
    """After a step, drop the planned move that it stands for, and those that it has made impossible."""
    table, game = edit.table, edit.table.game
    for seat, plan in list(edit.secrets.plans.items()):
        view, planned = game.view(edit.state, seat), moves_of(table, edit.secrets, seat)
        unmade = _unmade(planned, move) if seat == mover else planned
        possible = [each for each in unmade if game.can_plan(view, each)]
        is_intact, is_own_doing = possible == unmade, seat == mover and not table.players[seat].is_automatic
        was_spoiled = (plan.was_spoiled or not is_intact) and not is_own_doing
        _keep(edit, seat, Plan(tuple(map(raw, possible)), plan.at_once and is_intact, was_spoiled))
        if not is_intact:
            hand_back(edit, seat)


def restore(edit: Edit, mover: Seat, before: Mapping[Seat, Plan]) -> None:
    """After an Undo, bring back the plans that the move used up or spoiled."""
    for seat, plan in before.items():
        if seat == mover or edit.secrets.plans.get(seat, Plan()).was_spoiled:
            _keep(edit, seat, plan)
    tidy(edit, None, None)


def due_move(game: AnyGame, state: Any, seat: Seat, planned: Sequence[Any]) -> Any:
    """The planned move that can be made right now, if any. Of two, the one that was planned last."""
    return next((move for move in reversed(planned) if _tried(game, state, seat, move)), None)


def ends_game(game: AnyGame, state: Any, seat: Seat, move: Any) -> bool:
    return bool((step := _tried(game, state, seat, move)) and game.result(step.state))


def move_towards(game: AnyGame, view: Any, seat: Seat, planned: Sequence[Any], liked: Iterable[Any]) -> Any:
    """The move most likely to leave the plan to be played in this turn; of equals, the first of `liked`."""
    worlds, best, most = list(_guesses(game, view)), None, 0
    for move in chain(liked, moves_to_try(game, view)):
        if (kept := sum(_keeps_plan(game, world, seat, planned, move) for world in worlds)) > most:
            best, most = move, kept
        if most == len(worlds):
            break
    return best


def rehearse(game: AnyGame, view: Any, seat: Seat, planned: Sequence[Any]) -> Step[Any, Any] | None:
    """The last step of the seat's turn if it followed the plan, or None if the plan cannot fit the turn."""
    return next(filter(None, (_followed(game, world, seat, planned) for world in _guesses(game, view))), None)


def _guesses(game: AnyGame, view: Any) -> Iterator[Any]:
    """Never the true state: whether a plan is followed would then tell its owner what lies on the deck."""
    return (game.imagine(view, (), seed) for seed in range(GUESSES))


def _keeps_plan(game: AnyGame, state: Any, seat: Seat, planned: Sequence[Any], move: Any) -> bool:
    if not (step := _tried(game, state, seat, move)) or _ends_turn(step):
        return False
    view = game.view(step.state, seat)
    return all(game.can_plan(view, each) for each in planned)


def _followed(game: AnyGame, state: Any, seat: Seat, planned: Sequence[Any]) -> Step[Any, Any] | None:
    for _ in range(MOST_STEPS_AHEAD):
        legal = moves_to_try(game, game.view(state, seat))
        if not planned:
            move = legal[0]
        elif (move := due_move(game, state, seat, planned)) is not None:
            planned = _unmade(planned, move)
        elif (move := next(filter(partial(_keeps_plan, game, state, seat, planned), legal), None)) is None:
            return None
        step = game.apply(state, seat, move)
        if _ends_turn(step):
            return step
        state = step.state
    return None


def hand_back(edit: Edit, seat: Seat) -> None:
    """A turn that the computer took only for the plan's sake is its player's again."""
    player = edit.table.players[seat]
    if player.member and player.wait and player.wait.follows_plan:
        end_following(edit, seat)
        waits.begin_wait(edit, seat).called = True
        if pings := edit.ping(edit.absent([player.member]), Call.REMINDER):
            edit.posts.append(Board(Call.REMINDER, pings))


def _tried(game: AnyGame, state: Any, seat: Seat, move: Any) -> Step[Any, Any] | None:
    try:
        return game.apply(state, seat, move)
    except Refusal:
        return None


def _ends_turn(step: Step[Any, Any]) -> bool:
    return step.beats[0].announce is not Announce.NOT_YET


def _unmade(planned: Sequence[Any], made: Any) -> list[Any]:
    return [each for each in planned if type(each) is not type(made)]


def _keep(edit: Edit, seat: Seat, plan: Plan) -> None:
    edit.secrets.plans.pop(seat, None)
    if plan.moves or plan.was_spoiled:
        edit.secrets.plans[seat] = plan if plan.moves else Plan(was_spoiled=True)
