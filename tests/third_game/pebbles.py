"""Pebbles: take one or two from a heap, and whoever takes the last wins. It has only what a game must."""

import io
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from bot.games.house_rules import HouseRules, rule
from bot.games.protocol import Announce, Beat, Event, Game, Preset, Refusal, Result, Shapes, Step, highest
from cogs.ui.screens import Choice, Hint, Lesson, Presenter, Screen
from render.protocol import Artist, Picture


class Rules(HouseRules, frozen=True):
    heap: Annotated[int, rule("Heap", "Pebbles at the start.", 3, 30)] = 9
    most: Annotated[int, rule("Handful", "The most that a turn may take.", 2, 4)] = 2


class State(Struct, frozen=True):
    rules: Rules
    taken: tuple[int, ...]
    turn: int = 0
    seat: int | None = None  # Set only in a view: nothing is secret.
    winners: tuple[int, ...] | None = None  # Unless it is whoever took the last.

    @property
    def left(self):
        return self.rules.heap - sum(self.taken)

    @property
    def to_play(self):
        return self.turn % len(self.taken)


class Take(Struct, frozen=True):
    count: int


class Took(Event, frozen=True):
    seat: int
    count: int


class Pebbles(Game):
    key, title = "pebbles", "Pebbles"
    shapes = Shapes(state=State, move=Take, view=State, event=Took, rules=Rules)

    def __init__(self):
        self.presets = {
            "standard": Preset("Standard", "Nine pebbles."),
            "beach": Preset("Beach", "Twenty pebbles.", {"heap": 20}),
        }

    def setup(self, seats, rules, seed, head_starts=()):
        return Step((Beat(State(rules, head_starts or (0,) * seats), (), Announce.MILESTONE),))

    def awaited(self, state):
        return (state.to_play,) if state.left else ()

    def view(self, state, seat):
        return replace(state, seat=seat)

    def legal_moves(self, view):
        counts = range(1, min(view.left, view.rules.most) + 1) if view.seat == view.to_play else ()
        return [Take(count) for count in counts]

    def apply(self, state, seat, move):
        if move not in self.legal_moves(self.view(state, seat)):
            raise Refusal("You can't take that many just now.")
        taken = tuple(count + move.count * (each == seat) for each, count in enumerate(state.taken))
        after = State(state.rules, taken, state.turn + 1)
        turn = Beat(after, (Took(seat, move.count),), Announce.TURN)
        return Step((turn,) if after.left else (turn, Beat(after, (), Announce.END)))

    def result(self, state):
        winners = ((state.turn - 1) % len(state.taken),) if state.winners is None else state.winners
        return None if state.left else Result(winners, state.taken, state.turn, "last")

    def won_among(self, state, seats):
        (last,) = self.result(state).winners
        return state if last in seats else replace(state, winners=highest(state.taken, seats))

    def imagine(self, view, heard, seed):
        return replace(view, seat=None)

    def waits(self, seats, rules):
        return rules.heap

    def waits_left(self, state):
        return state.left

    def stop(self, state):
        swept = replace(state, rules=replace(state.rules, heap=sum(state.taken)))
        return Step((Beat(swept, (), Announce.END),))

    def record(self, state):
        return state


def rate(view, heard):
    moves = Pebbles().legal_moves(view)
    return [((view.left - move.count) % (view.rules.most + 1) == 0, move) for move in moves]


def picture(*_):
    Image.new("RGB", (8, 8), "gray").save(file := io.BytesIO(), "JPEG")
    return Picture(file.getvalue(), "jpg", "A heap of pebbles")


class PebblesArtist(Artist):
    cover = post = closer = finale = film = staticmethod(picture)

    def describe(self, view, seat, sitters):
        return f"Pebbles taken: {view.taken[seat]}."

    def creature_name(self, view, seat):
        return "Rocky"


class PebblesPresenter(Presenter):
    pitch = "Take the last pebble."

    def press(self, sight, code):
        moves = {str(move.count): move for move in Pebbles().legal_moves(sight.view)}
        if not code:
            return Screen(
                f"Pebbles left: {sight.view.left}.",
                picture,
                [[Choice(f"Take {each}", each) for each in moves]],
            )
        if code not in moves:
            raise Refusal("You can't take that many just now.")
        return moves[code]

    def hint(self, sight, move):
        return Hint(f"Take {move.count}.", str(move.count))

    def is_dark(self, view):
        return False

    def recap(self, sight, since):
        return self.tell(sight.view, since, sight.cast)

    def tell(self, view, events, cast):
        return [f"{cast.names[event.seat]} took {event.count}." for event in events]

    def progress(self, view, cast):
        return f"Pebbles left: {view.left}."

    def call(self, view, names):
        return f"{names[0]}, your turn!"

    def ending(self, view, cast):
        return "The heap is gone."

    def breakdown(self, view, seat, cast):
        return [f"Pebbles taken: {view.taken[seat]}"]

    def story(self, view, cast):
        return []


def lessons(rules):
    return [Lesson("The heap", f"The heap starts with {rules.heap} pebbles.", picture)]
