"""The Awards that a post tells of. The next player's roll brings one in the same post as the last play."""

from collections import Counter
from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.events import AnyEvent, AwardTurned
from bot.games.abominations.rules import Face
from bot.games.abominations.scoring import Prize, Standing
from bot.games.protocol import Seat
from render.abominations.scene.icons import icon
from render.abominations.scene.lab import plaque
from render.kit.cache import remembered
from render.kit.ink import stamp
from render.kit.lettering import label, text_width
from render.kit.palette import CHERRY, WHITE

_TYPE = 32


def fresh_awards(events: Sequence[AnyEvent]) -> list[Prize]:
    return [event.award for event in events if isinstance(event, AwardTurned)]


def windfalls(standings: Sequence[Standing], fresh: Sequence[Prize]) -> Counter[Seat]:
    """How much of each seat's score comes from the fresh Awards, and so from nobody's play."""
    points = Counter[Seat]()
    for standing in standings:
        if standing.prize in fresh:
            points.update(dict.fromkeys(standing.leaders, standing.points))
    return +points


@remembered
def windfall_tag(points: int) -> Image.Image:
    """It hangs from a score, in the color of the fresh Award's ring and with the die's rosette."""
    sign = plaque(60 + round(text_width(f"+{points}", _TYPE)), 48, CHERRY, 16).copy()
    stamp(sign, icon(Face.AWARD, 36), 26, 23)
    label(sign, f"+{points}", 46, 22, _TYPE, WHITE, anchor="lm")
    return sign
