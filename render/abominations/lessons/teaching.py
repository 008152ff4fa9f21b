"""The pictures of the rules pages. Each shows only what the house rules allow."""

from PIL import Image

from bot.games.abominations.creature import Cell, Creature
from bot.games.abominations.rules import Face, Rules
from bot.games.abominations.scoring import GrandPrize, consistency
from bot.games.abominations.tiles import Feature
from bot.games.protocol import FEWEST_SEATS
from render.abominations.lessons.samples import SHOW_OFF, grown, table_of
from render.abominations.scene import overlays
from render.abominations.scene.body import draw_creature
from render.abominations.scene.cards import CARD_HEIGHT, card_back, draw_buffet_row
from render.abominations.scene.changes import Change, draw_under
from render.abominations.scene.grid import Grid, fit
from render.abominations.scene.icons import die, icon
from render.abominations.scene.jar import FOOT, GAP, lid_height, room_in, shelf_of, standing_room
from render.abominations.scene.lab import WIDTH, plaque, stack, tablecloth, wall
from render.abominations.scene.overlays import sized
from render.abominations.scene.prizes import rosette
from render.abominations.scene.rect import Rect
from render.abominations.scene.tallies import draw_counters, draw_lid
from render.abominations.words import can_turn_awards, face_name, prize_name
from render.kit.badges import tag
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD, PLUM, WHITE
from render.kit.seats import SEAT_TINTS, pawn
from render.samples import SITTERS
from render.words import counted

_LINE = 124
_HALF_GROWN = """N green Cyclops, W purple Flapper, WW red Claw, E yellow Elbow, EN pink Hand,
    S blue Shoulders, SE red Curly Tail"""
_DOES = {
    Face.DRAW: "Take 2 tiles",
    Face.DIG: "Pick any 2 from a pile",
    Face.AWARD: "A new prize, then Draw",
    Face.STEAL: "Take a rival’s tile",
    Face.GO_MAD: "Your choice!",
}


def faces_in_play(rules: Rules) -> list[Face]:
    """What a roll can lead to: the die's own faces, and whatever Go Mad offers."""
    faces = set(Face) if rules.die.go_mad else set(rules.die.faces())
    return [face for face in Face if face in faces and (face is not Face.STEAL or rules.steal != "off")]


def _exhibit(
    picture: Image.Image, jar: Rect, title: str, caption: str, creature: Creature, *extra: Cell
) -> Grid:
    """Labels a jar, and says where its creature goes."""
    lid = lid_height(jar)
    place(picture, plaque(jar.width, lid, CREAM, 22), jar.left, jar.top)
    label(picture, title, jar.x, jar.top + lid / 2 - 3, lid * 2 // 3, width=jar.width - 30)
    label(picture, caption, jar.x, jar.bottom - FOOT / 2 - 2, 38, WHITE, width=jar.width - 30)
    return fit(creature, room_in(jar).inset(10), extra)


def growing(rules: Rules) -> Image.Image:
    pair, wide = standing_room(540).columns(2, GAP), standing_room(640)
    picture, (_, below) = stack(shelf_of(pair, 540), shelf_of((wide,), 640))
    draw_creature(
        picture,
        Creature(),
        _exhibit(picture, pair[0], "Start with a Torso", "Bones are loose ends", Creature()),
    )
    young = grown("N green Cyclops", rules.colors)
    grid = _exhibit(picture, pair[1], "Add a tile", "End meets end", young)
    draw_under(picture, [Change("played", 0, 0, young.tiles[-1])], grid, pair[1])
    draw_creature(picture, young, grid)
    older = grown(_HALF_GROWN, rules.colors)
    grid = _exhibit(
        picture, wide.lowered(below.top), "Keep growing!", "Tiles turn any way", older, *older.openings
    )
    for cell in older.openings:
        stamp(picture, sized(overlays.open_cell, grid.size), *grid.centers[cell])
    draw_creature(picture, older, grid)
    return picture


def _line(
    picture: Image.Image, top: int, symbol: Image.Image, title: str, words: str, paper: str = CREAM
) -> Rect:
    card = Rect(12, top + 6, WIDTH - 24, _LINE - 8)
    place(picture, plaque(card.width, card.height, paper, 24), card.left, card.top)
    stamp(picture, symbol, card.left + 70, card.y)
    used = label(picture, title, card.left + 144, card.y - 3, 56, anchor="lm")
    if words:
        label(
            picture, words, card.right - 28, card.y - 3, 50, PLUM, anchor="rm", width=card.width - used - 200
        )
    return card


def rolling(rules: Rules) -> Image.Image:
    faces = faces_in_play(rules)
    picture, (_, table) = stack(wall(_LINE * len(faces) + 16), tablecloth(WIDTH, CARD_HEIGHT + 64))
    for index, face in enumerate(faces):
        _line(picture, 4 + index * _LINE, die(face, 116), face_name(face), _DOES[face])
    stamp(picture, tag("The Buffet and the deck", 50, PLUM), table.x, table.top + 26)
    draw_buffet_row(picture, table, table_of([Creature()] * 2, rules))
    return picture


def stealing(rules: Rules) -> Image.Image:
    recipe = "N green Bunny, W blue Bat Wing, E red Centipede, EE yellow Chomper, S purple Squiggles"
    whole = grown(recipe, rules.colors)
    loot = whole.at[Cell(2 if rules.steal == "tips" else 1, 0)]
    robbed = whole.without(loot.cell)
    bolted = robbed.with_bolts(robbed.unbolted[: rules.bolts_per_steal])
    severed = "Gray tiles don’t score" if len(robbed.body) < len(robbed.tiles) else "Only tips can be taken"
    scenes = [("Before", "A complete creature", whole), ("Stolen!", severed, robbed)]
    if rules.bolts_per_steal:
        scenes.append(
            (
                f"The owner gets {counted(rules.bolts_per_steal, 'bolt')}",
                "A bolted tile can’t be stolen",
                bolted,
            )
        )
    pair, wide = standing_room(520).columns(2, GAP), standing_room(560)
    picture, areas = stack(shelf_of(pair, 520), *[shelf_of((wide,), 560)] * (len(scenes) - 2))
    for jar, (title, caption, creature) in zip((*pair, wide.lowered(areas[-1].top)), scenes, strict=False):
        grid = _exhibit(picture, jar, title, caption, creature, loot.cell)
        if creature is robbed:
            draw_under(picture, [Change("stolen", 0, 1, loot)], grid, jar)
        draw_under(
            picture, [Change("bolted", 0, 0, each) for each in creature.tiles if each.bolted], grid, jar
        )
        draw_creature(picture, creature, grid)
    return picture


def scoring(rules: Rules) -> Image.Image:
    recipes = (
        "N green Twins, W green Claw, E green Bat Wing, S red Boot",
        "N red Eye Stalks, E yellow Peeping Neck, W green Elbow, WN red Hand, S blue Squiggles",
    )
    awards = [Feature.EYES] if rules.starting_awards or can_turn_awards(rules) else []
    view = table_of([grown(recipe, rules.colors) for recipe in recipes], rules, awards)
    standings, jars = view.standings(), standing_room(560).columns(2, GAP)
    picture, (_, board) = stack(shelf_of(jars, 560), wall(_LINE * (len(standings) + 1) + 12))
    for seat, (jar, creature) in enumerate(zip(jars, view.creatures, strict=True)):
        draw_creature(picture, creature, fit(creature, room_in(jar)))
        draw_lid(picture, jar, seat, SITTERS[seat], view.totals())
        draw_counters(picture, jar, view, seat)
    best = [consistency(creature, rules.points) for creature in view.creatures]
    assert best[0].color is not None
    lines = [
        (rosette(best[0].color, 88), "Your top color", {seat: each.points for seat, each in enumerate(best)})
    ]
    lines += [
        (rosette(each.prize, 88), prize_name(each.prize), dict.fromkeys(each.leaders, each.points))
        for each in standings
    ]
    for index, (symbol, title, gains) in enumerate(lines):
        paper = SEAT_TINTS[next(iter(gains))] if len(gains) == 1 else CREAM
        card = _line(picture, board.top + 2 + index * _LINE, symbol, title, "", paper)
        for seat, points in gains.items():
            x = card.right - 400 + 200 * seat
            stamp(picture, pawn(seat, 76), x + 20, card.y)
            label(picture, f"+{points}", x + 66, card.y - 3, 68, anchor="lm")
    return picture


def ends_by_completion(rules: Rules) -> bool:
    """Whether there can ever be more Awards face up than players."""
    return can_turn_awards(rules) or rules.starting_awards > FEWEST_SEATS


def ending(rules: Rules) -> Image.Image:
    jar, creature = standing_room(700), grown(SHOW_OFF, rules.colors)
    lines = [(icon(Face.AWARD, 96), "…and more Awards than players", "", GOLD)] * ends_by_completion(rules)
    lines.append((card_back(84), "Or the deck runs out" if lines else "The deck runs out", "", CREAM))
    lines.append((icon("hourglass", 96), f"Or after {rules.max_turns} turns each", "", CREAM))
    title = "The end: a complete creature…" if ends_by_completion(rules) else "Complete? Here, play goes on"
    picture, (_, board) = stack(shelf_of((jar,), 700), wall(_LINE * len(lines) + 12))
    draw_creature(picture, creature, _exhibit(picture, jar, title, "No loose ends!", creature))
    stamp(picture, rosette(GrandPrize.COMPLETED, 168), jar.right - 120, jar.top + 210)
    for index, line in enumerate(lines):
        _line(picture, board.top + 2 + index * _LINE, *line)
    return picture
