"""Pressing a presenter's buttons from a test, with no Discord and no pictures."""

from collections import deque
from itertools import combinations

from msgspec.structs import astuple

from bot.games.protocol import Announce
from cogs.games.abominations.presenter import AbominationsPresenter
from cogs.games.monster.presenter import MonsterPresenter
from cogs.ui.screens import CODE_LIMIT, SCREEN_ROWS, Cast, Menu, Moves, Screen, Sight
from render.marks import SEAT_MARKS
from render.protocol import Sitter

PRESENTERS = {"monster": MonsterPresenter(), "abominations": AbominationsPresenter()}


def cast_of(names):
    marked = [f"{mark.emoji} {name}"[:40] for mark, name in zip(SEAT_MARKS, names, strict=False)]
    return Cast([Sitter(name) for name in names], marked, [name[:20] for name in names])


CAST = cast_of(["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"])
LONGEST_CAST = cast_of([letter * 40 for letter in "UVWXYZ"])


def choices(screen):
    """Each button and option, with the code that picking it alone sends."""
    for row in screen.rows:
        if isinstance(row, Menu):
            yield from ((choice, row.code + choice.code) for choice in row.choices)
        else:
            yield from ((choice, choice.code) for choice in row)


def picks(screen):
    """As `choices`, but where a menu wants several options, each goes with every set of the others."""
    for row in screen.rows:
        if isinstance(row, Menu):
            codes = [choice.code for choice in row.choices]
            for index, choice in enumerate(row.choices):
                for others in combinations(codes[:index] + codes[index + 1 :], max(row.fewest, 1) - 1):
                    yield choice, row.code + ",".join([choice.code, *others])
        else:
            yield from ((choice, choice.code) for choice in row)


def name_of(choice):
    return choice.label or choice.about


def labels(screen):
    return [name_of(choice) for choice, _ in choices(screen) if not choice.disabled]


def words(screen):
    """All that a screen sends to Discord in words."""
    return screen.text, screen.tip, screen.rows


def first_move(step):
    return step.moves[0] if isinstance(step, Moves) else step


def check_limits(screen):
    assert 0 < len(screen.text) <= 900
    assert 0 < len(screen.tip) <= 120
    assert "\n" not in screen.tip
    assert len(screen.rows) <= SCREEN_ROWS
    ids = []
    for row in screen.rows:
        if isinstance(row, Menu):
            assert 0 <= row.fewest <= row.most <= len(row.choices) <= 25
            assert row.most >= max(1, sum(choice.selected for choice in row.choices))
            assert len({choice.code for choice in row.choices}) == len(row.choices)
            assert len(row.placeholder) <= 150
            ids.append(row.code)
        else:
            assert 1 <= len(row) <= 5
            ids += [choice.code for choice in row]
    assert len(set(ids)) == len(ids)
    assert all(len(code) <= CODE_LIMIT for code in ids)
    for choice, _ in choices(screen):
        assert choice.emoji or choice.label
        assert len(choice.label) <= 45
        assert choice.label or choice.about.lower() in screen.text.lower()


class Player:
    """One seat with its panel open."""

    def __init__(self, game, state, seat=0, heard=(), cast=CAST, **sight):
        self.presenter = PRESENTERS[game.key]
        seated = Cast(*(each[: len(state.hands)] for each in astuple(cast)))
        self.sight = Sight(game.view(state, seat), heard, seated, **sight)
        self.send("")

    def send(self, code):
        self.step = self.presenter.press(self.sight, code)
        if isinstance(self.step, Screen):
            check_limits(self.step)
        return self.step

    def press(self, *names):
        """Press the first choice whose label holds each name in turn, giving the last screen or the move."""
        for name in names:
            found = [code for each, code in choices(self.step) if name in name_of(each) and not each.disabled]
            assert found, f"no {name!r} among {labels(self.step)}"
            self.send(found[0])
        return self.step

    def go(self):
        """Press the one green button."""
        (code,) = (code for choice, code in choices(self.step) if choice.style == "go")
        return self.send(code)

    def crawl(self):
        """Every screen within reach by its code, and the fewest presses to each move, not counting Rotate."""
        screens, moves, seen, waiting = {}, {}, set(), deque([("", 0)])
        while waiting:
            code, presses = waiting.popleft()
            if code in seen:
                continue
            seen.add(code)
            step = self.send(code)
            if not isinstance(step, Screen):
                moves.setdefault(first_move(step), presses)
                continue
            screens[code] = step
            for choice, following in picks(step):
                if choice.label == "Rotate":
                    waiting.appendleft((following, presses))
                elif not choice.disabled:
                    waiting.append((following, presses + 1))
        self.send("")
        return screens, moves


def posts(game, steps):
    """The public view and events of each announcement."""
    events = []
    for beat in (beat for step in steps for beat in step.beats):
        events += [event for event in beat.events if event.reaches(None)]
        if beat.announce is not Announce.NOT_YET:
            yield game.view(beat.state, None), events
            events = []
