"""Secret objectives, in words and as a strip: the name, each feature's count, and the points."""

from collections.abc import Mapping

from PIL import Image

from bot.games.abominations.objectives import Objective
from bot.games.abominations.tiles import Feature
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import Language, listed, say, say_as
from render.abominations.scene.icons import icon
from render.abominations.scene.lab import draw_number, plaque
from render.abominations.scene.rect import Rect
from render.abominations.words import feature_count
from render.kit.captions import first_that_fits
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD, INK, LEAF, PLUM, WHITE, darker

STRIP = 68
_NEED, _POINTS, _NAME_AT = 156, 84, 70
OBJECTIVE = say_as("one's secret objective, in a word", "Objective")
# By the names under which they are stored.
_NAMES = {
    "Owl": say_as("a secret objective", "Owl"),
    "Dragon": say_as("a secret objective", "Dragon"),
    "Kraken": say_as("a secret objective", "Kraken"),
    "Crocodile": say_as("a secret objective", "Crocodile"),
    "Elephant": say_as("a secret objective", "Elephant"),
    "Crab": say_as("a secret objective", "Crab"),
    "Shark": say_as("a secret objective", "Shark"),
    "Monkey": say_as("a secret objective", "Monkey"),
    "Rhino": say_as("a secret objective", "Rhino"),
    "Donkey": say_as("a secret objective", "Donkey"),
    "Cobra": say_as("a secret objective", "Cobra"),
    "Jellyfish": say_as("a secret objective", "Jellyfish"),
}


def objective_name(objective: Objective) -> str:
    """A game keeps its objectives, so it may hold one that has since left the box."""
    return _NAMES.get(objective.name, objective.name)


def objective_needs(objective: Objective) -> str:
    return listed([feature_count(*need) for need in objective.needs])


def objective_points(view: View, seat: Seat) -> int:
    """What the seat's objective scores as things stand, if the view shows it."""
    objective = view.objective_of(seat)
    return objective.worth(view.creatures[seat].features) if objective else 0


def own_objective(view: View) -> str:
    """What the view's seat is after, and how far it has got. Nothing for an onlooker."""
    objective = view.objective_of(view.seat)
    if view.seat is None or not objective:
        return ""
    features, name, needs = view.creatures[view.seat].features, objective_name(objective), objective.needs
    if objective.is_met(features):
        return say(
            "Your secret objective, {name}, is met: keep {features} for +{points}.",
            name=name,
            features=objective_needs(objective),
            points=objective.points,
        )
    missing = [(feature, count - features.get(feature, 0)) for feature, count in needs]
    return say(
        "Your secret objective, {name}, gives +{points} for {features}. Still to grow: {missing}.",
        name=name,
        features=objective_needs(objective),
        points=objective.points,
        missing=listed([feature_count(*each) for each in missing if each[1] > 0]),
    )


def wanted_features(view: View) -> tuple[Feature, ...]:
    """Those that a face-up Award counts, or that the seat's own objective still lacks."""
    objective = view.objective_of(view.seat)
    if view.seat is None or not objective:
        return view.awards
    return (*view.awards, *objective.lacks(view.creatures[view.seat].features))


def draw_objective(
    picture: Image.Image,
    area: Rect,
    objective: Objective,
    features: Mapping[Feature, int] | None,
    language: Language,
) -> None:
    """Green once it is met. Without `features` it is nobody's, and shows only what it needs."""
    is_met = features is not None and objective.is_met(features)
    paper = darker(LEAF, 0.35) if is_met else PLUM
    place(picture, plaque(area.width, area.height, paper), area.left, area.top)
    stamp(picture, icon("objective", 50), area.left + 38, area.y - 1)
    left = area.right - _POINTS - _NEED * len(objective.needs)
    name, room = objective_name(objective), left - area.left - _NAME_AT - 6
    names = [name] if features is None else [say("Secret: {name}", name=name), name]
    title = first_that_fits(map(language, names), room)
    label(picture, title, area.left + _NAME_AT, area.y - 3, 36, WHITE, anchor="lm", width=room)
    for index, (feature, count) in enumerate(objective.needs):
        spot = Rect(left + index * _NEED, area.top + 5, _NEED - 6, area.height - 12)
        has = min((features or {}).get(feature, 0), count)
        place(picture, plaque(spot.width, spot.height, GOLD if has == count else CREAM, 12), *spot[:2])
        stamp(picture, icon(feature, 44), spot.left + 34, spot.y - 1)
        if features is None:
            draw_number(picture, count, spot.right - 50, spot.y - 2, 38, 80)
        else:
            label(picture, f"{has}/{count}", spot.right - 48, spot.y - 2, 36, INK)
    label(picture, f"+{objective.points}", area.right - _POINTS / 2 - 4, area.y - 3, 40, WHITE)
