"""Secret objectives in a seat's score, and what they leave open about it."""

from collections.abc import Iterator
from itertools import product

from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import layout, say
from render.abominations.objectives import objective_name, objective_needs, objective_points


def possible_totals(view: View) -> Iterator[tuple[int, ...]]:
    """The totals under any objectives that the view does not show. Just one set, where it hides none."""
    unseen, options = view.unseen_objectives, []
    for seat, total in enumerate(view.totals()):
        is_secret = bool(view.objectives) and not view.objective_of(seat)
        features = view.creatures[seat].features
        options.append({total + each.worth(features) for each in unseen} if is_secret else {total})
    return product(*options)


def objective_lines(view: View, seat: Seat) -> list[str]:
    """For a seat's breakdown, if the view shows its objective."""
    if not (objective := view.objective_of(seat)):
        return []
    name, needs = objective_name(objective), objective_needs(objective)
    if points := objective_points(view, seat):
        return [
            say("+{points} Secret objective: {name} ({features})", points=points, name=name, features=needs)
        ]
    return [say("Secret objective missed: {name} ({features})", name=name, features=needs)]


def unmasked(view: View, seat: Seat) -> list[str]:
    """For the final post, in ever fewer words."""
    if not (objective := view.objective_of(seat)):
        return []
    name, points = objective_name(objective), objective_points(view, seat)
    brief = layout("🎯 {} {:+}", name, points) if points else layout("❌ {}", name)
    return [layout("{}: {}", brief, objective_needs(objective)), brief]
