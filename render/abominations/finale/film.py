"""The game from first turn to last. Nothing moves but what changed, which keeps the file small."""

from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image

from bot.games.abominations.events import AnyEvent
from bot.games.abominations.views import View
from bot.wording import ENGLISH, Language, say, say_as, say_count
from render.abominations.scene.body import draw_creature
from render.abominations.scene.changes import Change, changes_in, draw_under
from render.abominations.scene.grid import Grid, fit
from render.abominations.scene.jar import FOOT, GAP, brine_in, glass, room_in
from render.abominations.scene.lab import wall
from render.abominations.scene.rect import Rect
from render.abominations.scene.tallies import draw_lid
from render.kit.ink import place
from render.kit.lettering import label
from render.kit.palette import GOLD, WHITE
from render.kit.screen import WIDTH
from render.protocol import Moment, Sitter

MOST_FRAMES = 36
_CAPTION = 64
_STILL, _STEP, _START = 2200, 380, 700  # Milliseconds.


def film_frames(
    history: Sequence[Moment[View, AnyEvent]], sitters: Sequence[Sitter], language: Language = ENGLISH
) -> list[tuple[Callable[[], Image.Image], int]]:
    """What draws each frame, and its time. The end comes first, for wherever only one frame is shown."""
    last, count = history[-1].view, len(sitters)
    height = _CAPTION + (520 if count == 2 else 860)
    jars = Rect(8, _CAPTION + 10, WIDTH - 16, height - _CAPTION - 18).shared(
        count, 2 if count < 5 else 3, GAP + 4
    )
    stage = wall(height, WIDTH).copy()
    for jar in jars:
        place(stage, glass(jar.width, jar.height), jar.left, jar.top)
    # Every cell ever filled has its place from the start, so that no creature shifts as it grows.
    grids, every_change = [], [change for each in history for change in changes_in(each.view, each.events)]
    for seat, jar in enumerate(jars):
        cells = [cell for moment in history for cell in moment.view.creatures[seat].at]
        cells += [change.placed.cell for change in every_change if change.on == seat]
        grids.append(fit(last.creatures[seat], room_in(jar).inset(8), cells, largest=108))

    def frame(view: View, changes: Sequence[Change], caption: str) -> Image.Image:
        picture = stage.copy()
        label(picture, language(caption), WIDTH / 2, _CAPTION / 2 + 2, 48, GOLD, outline=4, width=WIDTH - 20)
        for seat, (jar, grid) in enumerate(zip(jars, grids, strict=True)):
            _draw_jar(picture, jar, grid, view, seat, changes, language)
            draw_lid(picture, jar, seat, sitters, view.totals(), language)
        return picture

    shots: list[tuple[View, Sequence[Change], str, int]] = [
        (last, (), say("How the creatures grew"), _STILL),
        (history[0].view, (), say("The start"), _START),
        *(
            (view, changes, say("Turn {number}", number=turn // count + 1), _STEP)
            for view, changes, turn in _scenes(history)
        ),
    ]
    return [(partial(frame, view, changes, caption), time) for view, changes, caption, time in shots]


def _scenes(history: Sequence[Moment[View, AnyEvent]]) -> list[tuple[View, list[Change], int]]:
    """The moments that changed a creature, each with its turn. A long game shows several at a time."""
    lively = [moment for moment in history if changes_in(moment.view, moment.events)]
    step = max(1, -(-len(lively) // (MOST_FRAMES - 2)))
    scenes = []
    for start in range(0, len(lively), step):
        run = lively[start : start + step]
        view, events = run[-1].view, [event for moment in run for event in moment.events]
        scenes.append((view, changes_in(view, events), view.turn if view.result else max(0, view.turn - 1)))
    return scenes


def _draw_jar(
    picture: Image.Image,
    jar: Rect,
    grid: Grid,
    view: View,
    seat: int,
    changes: Sequence[Change],
    language: Language,
) -> None:
    creature = view.creatures[seat]
    own = [change for change in changes if change.on == seat]
    draw_under(picture, own, grid, brine_in(jar))
    draw_creature(picture, creature, grid, seat=seat)
    tiles = say_count("{count} tile", "{count} tiles", len(creature.scoring_tiles))
    words = language(say_as("said of a creature", "Complete!") if view.is_complete(seat) else tiles)
    label(picture, words, jar.x, jar.bottom - FOOT / 2 - 2, 36, WHITE, outline=4, width=jar.width - 24)
