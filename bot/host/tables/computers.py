"""Making the moves that the computer owes. It is shown its seat's view and heard events, like anyone."""

from functools import partial
from typing import Any

from bot.games.protocol import Refusal, Seat
from bot.host.engine.engine import Engine
from bot.host.engine.record import derived_id
from bot.host.engine.repository import Repository
from bot.host.safe_logging import safe_logger
from bot.host.tables.actions import plans, play
from bot.host.tables.model.edit import Edit
from bot.host.tables.seat_views import seat_view_of
from bot.players.strengths import Strength
from bot.players.workers import Workers

log = safe_logger(__name__)


def luck_for(seed: int, seat: Seat, decision: int) -> int:
    """Not the deal's own seed, from which a computer player could imagine the true cards."""
    return derived_id(seed, seat, decision)


class Computers:
    """Makes the moves of computer players and stand-ins."""

    def __init__(self, engine: Engine, repository: Repository[Edit], workers: Workers) -> None:
        self._engine, self._repository, self._workers = engine, repository, workers

    async def play(self, table_id: int) -> None:
        """Move until a person is awaited. The table is not locked while the computer thinks."""
        async with self._engine.lock(("computer", table_id)):
            refused_at = None
            while (
                seat := (loaded := await self._repository.load(table_id)).table.computer_to_move
            ) is not None:
                player, game = loaded.table.players[seat], loaded.table.game
                if has_fallen_back := refused_at == loaded.version:
                    log.error(
                        "Table %d: the computer's move was refused, so it makes any legal one", table_id
                    )
                    move = game.legal_moves(game.view(loaded.state, seat))[0]
                else:
                    move = await self._move_for(loaded, seat)
                action = partial(play.computer_move, seat=seat, decision=player.decision, move=move)
                try:
                    await self._repository.change(table_id, action)
                except Refusal:  # The table moved on meanwhile: someone took the discard, or their seat back.
                    if has_fallen_back:
                        # A refusal's words are for its seat, and whoever pressed would be shown them.
                        raise RuntimeError("The rules refused a move that they offered") from None
                    refused_at = loaded.version

    async def _move_for(self, loaded: Edit, seat: Seat) -> Any:
        """The seat's plan comes before the computer's own taste, but no stand-in ends the game by it."""
        table, state, player = loaded.table, loaded.state, loaded.table.players[seat]
        planned = plans.moves_of(table, loaded.secrets, seat)
        if player.is_away or not (player.wait and player.wait.follows_plan):
            planned = [move for move in planned if not plans.ends_game(table.game, state, seat, move)]
        if (move := plans.due_move(table.game, state, seat, planned)) is not None:
            return move
        liked = await self.choose(loaded, seat, player.computer or Strength.NORMAL)
        if not planned:
            return liked
        move = plans.move_towards(table.game, table.game.view(state, seat), seat, planned, [liked])
        return liked if move is None else move

    async def choose(self, loaded: Edit, seat: Seat, strength: Strength = Strength.NORMAL) -> Any:
        game, searches = loaded.table.game, strength is Strength.HARD
        sight = await seat_view_of(self._engine.store, loaded, seat, latest_only=not searches)
        shared, decision = loaded.secrets.luck, loaded.table.players[seat].decision
        luck = luck_for(shared, seat, decision) if shared else self._engine.world.seed()
        try:
            return await self._workers.choose(game, sight.view, sight.heard, strength, luck)
        except Exception:
            log.exception("Table %d: the computer could not think, and makes any legal move", loaded.table.id)
            return game.legal_moves(sight.view)[0]
