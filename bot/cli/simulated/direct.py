"""Simulated people who know what they want: `normal`'s choices, in the fewest presses and without Hint."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any, NamedTuple

from bot.cli.simulated.autopilot import MOST_PRESSES_A_TURN, Autopilot, act_of, control_for
from bot.cli.simulated.members import Member
from bot.cli.simulated.messages import Message
from bot.games.protocol import AnyGame, Refusal, Seat
from bot.players.tactics import TACTICS
from bot.wording import Language
from cogs.games.registry import FRONTENDS
from cogs.messages.seat_context import sight_of
from cogs.ui.ids import Act
from cogs.ui.promises import unsealed
from cogs.ui.screens import AnyPresenter, Menu, Moves, Planned, Screen, Sight

MOST_SCREENS = 5000


class Press(NamedTuple):
    """A button's code, or a menu's with the options that are picked."""

    code: str
    picks: tuple[str, ...] = ()

    @property
    def sent(self) -> str:
        return self.code + ",".join(self.picks)


class DirectPilot(Autopilot):
    """Of moves that `normal` rates alike, it makes whichever takes the fewest presses."""

    async def carry_on(self, member: Member, panel: Message | None) -> bool:
        for steps in range(MOST_PRESSES_A_TURN):
            if panel is None or not (presses := await self._way_on(member, panel)):
                return steps > 0
            for press in presses:
                assert panel is not None
                panel = await _make(member, panel, press)
                await self._pressed()
        raise RuntimeError(f"{member.name}'s turn does not end: {panel}")

    async def _way_on(self, member: Member, panel: Message) -> list[Press]:
        if not (control := control_for(panel, Act.CHOOSE)):
            return []
        table_id, seat = map(int, control.id.split(":")[1:3])
        host = self._simulation.host
        reader = await host.tables.read(table_id)
        if seat not in (table := reader.table).awaited_people:
            return []
        known, state = await reader.seat_view(seat), (await host.tables.repository.load(table_id)).state
        sight = sight_of(reader, seat, known, Language.of_locale(self._simulation.locale_of(member.id)))
        wish = Wish(table.game, state, seat, known.heard)
        return fewest_presses(FRONTENDS[table.terms.game_key].presenter, sight, wish)


class Wish:
    """What `normal` would do in one seat. The state serves only to see what the seat will see next."""

    def __init__(self, game: AnyGame, state: Any, seat: Seat, heard: Sequence[Any]) -> None:
        self._game, self._state, self._seat, self._heard = game, state, seat, heard
        self._tactics = tactics = TACTICS[game.key]
        rated = tactics.rate(game.view(state, seat), heard)
        best = max(rating for rating, _ in rated)
        self._gists = {tactics.gist(move) for rating, move in rated if rating == best}

    def is_met_by(self, moves: Sequence[Any]) -> bool:
        """Of two moves of one type that are made together, either may be the first."""
        if (
            moves[1:]
            and type(moves[0]) is type(moves[1])
            and self._is_met_in_order([moves[1], moves[0], *moves[2:]])
        ):
            return True
        return self._is_met_in_order(moves)

    def _is_met_in_order(self, moves: Sequence[Any]) -> bool:
        if self._tactics.gist(moves[0]) not in self._gists:
            return False
        if not moves[1:]:
            return True
        step = self._game.apply(self._state, self._seat, moves[0])
        heard = [*self._heard, *(event for event in step.events if event.reaches(self._seat))]
        return Wish(self._game, step.state, self._seat, heard).is_met_by(moves[1:])


def fewest_presses(presenter: AnyPresenter, sight: Sight[Any, Any], wish: Wish) -> list[Press]:
    """A breadth-first search of the panel's screens. Among equals, the press that makes most moves wins."""
    ways: list[tuple[list[Press], Any]] = [([], presenter.press(sight, ""))]
    seen = {""}
    if len(only := list(_presses_on(ways[0][1]))) == 1 and not isinstance(
        presenter.press(sight, only[0].sent), Screen
    ):
        return only  # Such as the end of a last look, which a computer skips.
    while ways and len(seen) < MOST_SCREENS:
        further, found = [], []
        for way, screen in ways:
            for press in _presses_on(screen):
                if press.sent in seen:
                    continue
                seen.add(press.sent)
                with suppress(Refusal):
                    outcome = presenter.press(sight, press.sent)
                    if isinstance(outcome, Screen):
                        further.append(([*way, press], outcome))
                    elif not isinstance(outcome, Planned):
                        moves = outcome.moves if isinstance(outcome, Moves) else [outcome]
                        found += [(len(moves), [*way, press])] if wish.is_met_by(moves) else []
        if found:
            return max(found, key=lambda each: each[0])[1]
        ways = further
    raise RuntimeError("The panel does not offer the move that `normal` would make")


def _presses_on(screen: Screen) -> Iterator[Press]:
    for row in screen.rows:
        if isinstance(row, Menu):
            codes = [choice.code for choice in row.choices]
            for count in range(row.fewest, row.most + 1):
                yield from (Press(row.code, picks) for picks in combinations(codes, count))
        else:
            yield from (Press(choice.code) for choice in row if not choice.disabled)


async def _make(member: Member, panel: Message, press: Press) -> Message | None:
    control = next(
        each
        for each in panel.controls
        if act_of(each) == Act.CHOOSE and unsealed(each.id.split(":", 4)[4]) == press.code
    )
    if control.value is None:
        return await member.use(control, panel)
    values = {
        unsealed(each.value): each.value for each in panel.controls if each.id == control.id and each.value
    }
    return await member.select(control.id, [values[pick] for pick in press.picks], panel)
