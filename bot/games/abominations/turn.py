"""How a turn begins and ends, and how the game does.

Here and in the steps of a turn, a function returns the new state and appends what happened to `events`.
"""

from msgspec.structs import replace

from bot.games.abominations.creature import Cell, Creature
from bot.games.abominations.deck import PILES, TILES_A_TURN
from bot.games.abominations.events import AnyEvent, AwardTurned, Bolted, Rolled, WentMad
from bot.games.abominations.legal import BoltChoices, can_steal, has_bolts_to_choose, mad_choices
from bot.games.abominations.moves import Bolt, GoMad, Roll
from bot.games.abominations.objectives import with_objectives
from bot.games.abominations.rules import Face, Rules, awards_of, deck_of, objectives_of
from bot.games.abominations.scoring import totals
from bot.games.abominations.state import WAITING, Phase, State, Turn
from bot.games.chance import Chance
from bot.games.protocol import Refusal, Result, Seat
from bot.games.sides import winners_among, with_head_starts
from bot.games.tuples import put
from bot.wording import say, say_count


def deal(seats: int, rules: Rules, seed: int) -> State:
    shuffled, chance = Chance(seed).shuffle(deck_of(rules))
    awards, chance = chance.shuffle(awards_of(rules))
    objectives, chance = chance.shuffle(objectives_of(rules)) if rules.objectives else ((), chance)
    deck = list(shuffled)
    piles = tuple((deck.pop(),) for _ in range(PILES))
    hands = tuple(tuple(deck.pop() for _ in range(rules.hand_limit)) for _ in range(seats))
    first_turn = Turn(Phase.DRAW, tiles_due=TILES_A_TURN)
    return State(
        rules=rules,
        chance=chance,
        deck=tuple(deck),
        piles=piles,
        hidden_awards=awards[rules.starting_awards :],
        awards=awards[: rules.starting_awards],
        creatures=(Creature(),) * seats,
        hands=hands,
        bolts=(0,) * seats,
        turns=(first_turn, *[first_turn if rules.is_in_any_order else WAITING] * (seats - 1)),
        objectives=objectives[:seats],
    )


def next_turn(state: State, seat: Seat, events: list[AnyEvent]) -> State:
    turn, seats = state.turn + 1, len(state.hands)
    if turn == seats * state.rules.max_turns:
        return end(state, "turns")
    state = replace(state, turn=turn, turns=put(state.turns, seat, WAITING))
    if state.rules.is_in_any_order:
        return state if turn % seats else replace(state, turns=(Turn(Phase.ROLL),) * seats)
    return _begin(state, turn, Face.DRAW, events) if turn < seats else _open_turn(state, turn % seats, events)


def roll(state: State, seat: Seat, _: Roll, events: list[AnyEvent]) -> State:
    """Bolts are placed only before a turn's first roll."""
    return _roll(state, seat, events) if state.turns[seat].roll else _open_turn(state, seat, events)


def _open_turn(state: State, seat: Seat, events: list[AnyEvent]) -> State:
    bolts, creature = state.bolts[seat], state.creatures[seat]
    if has_bolts_to_choose(creature, bolts):
        return state.with_turn(seat, phase=Phase.BOLT)
    if bolts and (unbolted := creature.unbolted):
        state = _place_bolts(state, seat, unbolted, events)
    return _roll(state, seat, events)


def bolt(state: State, seat: Seat, move: Bolt, events: list[AnyEvent]) -> State:
    count = state.bolts[seat]
    if move not in BoltChoices(state.creatures[seat].unbolted, count):
        raise Refusal(
            say_count(
                "Pick exactly {count} of your own tiles that have no bolt yet.",
                "Pick exactly {count} of your own tiles that have no bolt yet.",
                count,
            )
        )
    return _roll(_place_bolts(state, seat, move.cells, events), seat, events)


def _place_bolts(state: State, seat: Seat, cells: tuple[Cell, ...], events: list[AnyEvent]) -> State:
    events.append(Bolted(seat, cells))
    return replace(
        state,
        creatures=put(state.creatures, seat, state.creatures[seat].with_bolts(cells)),
        bolts=put(state.bolts, seat, state.bolts[seat] - len(cells)),
    )


def _roll(state: State, seat: Seat, events: list[AnyEvent]) -> State:
    faces = state.rules.die.faces()
    face, chance = state.chance.choose(faces)
    while face is Face.STEAL and not can_steal(state.creatures, seat, state.rules, state.bolts):
        face, chance = chance.choose(faces)
    events.append(Rolled(seat, face))
    return _begin(replace(state, chance=chance).with_turn(seat, roll=face), seat, face, events)


def go_mad(state: State, seat: Seat, move: GoMad, events: list[AnyEvent]) -> State:
    if move.face not in mad_choices(state.creatures, seat, state.rules, state.bolts):
        raise Refusal(say("Choose Draw, Dig or Award, or Steal if there is a tile to steal."))
    events.append(WentMad(seat, move.face))
    return _begin(state, seat, move.face, events)


def _begin(state: State, seat: Seat, face: Face, events: list[AnyEvent]) -> State:
    if face is Face.GO_MAD:
        return state.with_turn(seat, phase=Phase.GO_MAD)
    if face is Face.STEAL:
        return state.with_turn(seat, phase=Phase.STEAL)
    if face is Face.AWARD and state.hidden_awards:
        award = state.hidden_awards[-1]
        events.append(AwardTurned(seat, award))
        state = replace(state, hidden_awards=state.hidden_awards[:-1], awards=(*state.awards, award))
    return due(state, seat, TILES_A_TURN, Phase.DIG if face is Face.DIG else Phase.DRAW)


def due(state: State, seat: Seat, tiles: int, phase: Phase) -> State:
    """A player who is due a tile when the deck is empty ends the game, whatever the Buffet holds."""
    return state.with_turn(seat, phase=phase, tiles_due=tiles) if state.deck else end(state, "deck")


def end(state: State, ending: str) -> State:
    scores = totals(state.creatures, state.awards, state.rules.points, state.rules.least_tiles)
    scores = with_objectives(with_head_starts(scores, state.head_starts), state.creatures, state.objectives)
    winners = winners_among(scores, range(len(scores)), state.rules.teams)
    turns = tuple([replace(turn, phase=Phase.OVER) for turn in state.turns])
    return replace(state, turns=turns, result=Result(winners, scores, state.turn + 1, ending))
