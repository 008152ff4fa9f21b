"""The pictures of the rules pages. Each shows only what the house rules allow."""

from PIL import Image

from bot.games.abominations.creature import Cell, Creature
from bot.games.abominations.rules import Face, Rules, awards_of
from bot.games.abominations.scoring import GrandPrize, consistency
from bot.games.abominations.tiles import Feature
from bot.games.protocol import FEWEST_SEATS
from bot.wording import ENGLISH, Language, say, say_as, say_count
from render.abominations.lessons.samples import completed, specimen, table_of
from render.abominations.scene import overlays
from render.abominations.scene.body import draw_creature
from render.abominations.scene.cards import card_back, draw_buffet
from render.abominations.scene.changes import Change, draw_under
from render.abominations.scene.grid import Grid, fit
from render.abominations.scene.icons import die
from render.abominations.scene.jar import (
    FOOT,
    GAP,
    brine_in,
    creature_room,
    lid_height,
    room_in,
    shelf_of,
    standing_room,
)
from render.abominations.scene.lab import MARGIN, plaque, stack, tablecloth, wall
from render.abominations.scene.overlays import sized
from render.abominations.scene.prizes import rosette
from render.abominations.scene.rect import Rect
from render.abominations.scene.tallies import draw_counters, draw_lid
from render.abominations.words import CONSISTENCY, can_turn_awards, face_name, prize_name
from render.kit.badges import tag
from render.kit.captions import wrapped
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD, PLUM, WHITE
from render.kit.screen import WIDTH
from render.kit.seats import SEAT_TINTS, pawn
from render.samples import SITTERS

_LINE, _CAPTION = 56, 44
_HALF_GROWN = """N green Cyclops, W purple Flapper, WW red Claw, E yellow Elbow, EN pink Hand,
    S blue Shoulders, SE red Curly Tail"""


def faces_in_play(rules: Rules) -> list[Face]:
    """What a roll can lead to: the die's own faces, and whatever Go Mad offers."""
    faces = set(Face) if rules.die.go_mad else set(rules.die.faces())
    return [face for face in Face if face in faces and (face is not Face.STEAL or rules.steal != "off")]


def _exhibit(
    picture: Image.Image,
    language: Language,
    jar: Rect,
    title: str,
    caption: str,
    creature: Creature,
    *extra: Cell,
) -> Grid:
    """Labels a jar, and says where its creature goes. A long caption rises into the brine."""
    lid, width, room = lid_height(jar), jar.width - 24, room_in(jar).inset(10)
    place(picture, plaque(jar.width, lid, CREAM, 22), jar.left, jar.top)
    label(picture, language(title), jar.x, jar.top + lid / 2 - 3, min(44, lid * 2 // 3), width=width)
    lines = wrapped(language(caption), width)
    for index, line in enumerate(reversed(lines)):
        y = jar.bottom - FOOT / 2 - 2 - _CAPTION * index
        label(picture, line, jar.x, y, 32, WHITE, width=width, outline=3)
    return fit(creature, room._replace(height=room.height - _CAPTION * (len(lines) - 1)), extra)


def growing(rules: Rules, language: Language = ENGLISH) -> Image.Image:
    pair, wide = standing_room(330).columns(2, GAP), standing_room(420)
    picture, (_, below) = stack(shelf_of(pair, 330), shelf_of((wide,), 420))
    draw_creature(
        picture,
        Creature(),
        _exhibit(
            picture, language, pair[0], say("Start with a Torso"), say("Bones are loose ends"), Creature()
        ),
    )
    young = specimen("N green Cyclops", rules)
    grid = _exhibit(picture, language, pair[1], say("Add a tile"), say("End meets end"), young)
    draw_under(picture, [Change("played", 0, 0, young.tiles[-1])], grid, brine_in(pair[1]))
    draw_creature(picture, young, grid)
    older = specimen(_HALF_GROWN, rules)
    grid = _exhibit(
        picture,
        language,
        wide.lowered(below.top),
        say("Keep growing!"),
        say("Tiles rotate any way"),
        older,
        *older.openings,
    )
    for cell in older.openings:
        stamp(picture, sized(overlays.open_cell, grid.size), *grid.centers[cell])
    draw_creature(picture, older, grid)
    return picture


def _line(picture: Image.Image, top: int, symbol: Image.Image, title: str, paper: str) -> Rect:
    card = Rect(MARGIN, top + 6, WIDTH - 2 * MARGIN, _LINE - 6)
    place(picture, plaque(card.width, card.height, paper, 16), card.left, card.top)
    stamp(picture, symbol, card.left + 40, card.y)
    label(picture, title, card.left + 80, card.y - 3, 36, anchor="lm", width=card.width - 400)
    return card


def rolling(rules: Rules, language: Language = ENGLISH) -> Image.Image:
    """What each face does is left to the page's text."""
    faces = faces_in_play(rules)
    picture, (dice,) = stack(wall(250))
    for face, spot in zip(faces, dice.inset(MARGIN).columns(len(faces), 0), strict=True):
        stamp(picture, die(face, 140), spot.x, spot.top + 76)
        for index, line in enumerate(wrapped(language(face_name(face)), spot.width)):
            label(picture, line, spot.x, spot.top + 164 + 48 * index, 36, GOLD, outline=4, width=spot.width)
    return picture


def buffet(rules: Rules, language: Language = ENGLISH) -> Image.Image:
    picture, (table,) = stack(tablecloth(WIDTH, 270))
    piles, deck = Rect(20, table.top + 64, 570, 196), Rect(630, table.top + 64, 190, 196)
    draw_buffet(picture, piles, table_of([Creature()] * 2, rules), 168)
    stamp(picture, card_back(168), deck.x, deck.y)
    for name, spot in ((say("The Buffet: three piles"), piles), (say("Deck"), deck)):
        stamp(picture, tag(language(name), 52, PLUM), spot.x, table.top + 36)
    return picture


def stealing(rules: Rules, language: Language = ENGLISH) -> Image.Image:
    recipe = "N green Bunny, W blue Bat Wing, E red Centipede, EE yellow Chomper, S purple Squiggles"
    whole = specimen(recipe, rules)
    loot = whole.at[Cell(2 if rules.steal == "tips" and Cell(2, 0) in whole.at else 1, 0)]
    robbed = whole.without(loot.cell)
    bolted = robbed.with_bolts(robbed.unbolted[: rules.bolts_per_steal])
    severed = say("Gray tiles don’t score") if len(robbed.body) < len(robbed.tiles) else say("A tile is gone")
    scenes = [
        (say("Before"), say("No loose ends"), whole),
        (say("Stolen!"), say("Only tips can be taken") if rules.steal == "tips" else severed, robbed),
    ]
    if bolts := rules.bolts_per_steal:
        paid = say_count("The owner gets {count} bolt", "The owner gets {count} bolts", bolts)
        scenes.append((say_as("the step of placing them", "Bolts"), paid, bolted))
    pair = standing_room(500).columns(2, GAP)
    picture, _ = stack(shelf_of(pair, 500))
    for jar, (title, caption, creature) in zip(pair, scenes[-2:], strict=True):
        grid = _exhibit(picture, language, jar, title, caption, creature, loot.cell)
        if creature is robbed:
            draw_under(picture, [Change("stolen", 0, 1, loot)], grid, brine_in(jar))
        draw_under(
            picture,
            [Change("bolted", 0, 0, each) for each in creature.tiles if each.bolted],
            grid,
            brine_in(jar),
        )
        draw_creature(picture, creature, grid)
    return picture


def scoring(rules: Rules, language: Language = ENGLISH) -> Image.Image:
    recipes = (
        "N green Twins, W green Claw, E green Bat Wing, S red Boot",
        "N red Eye Stalks, E yellow Peeping Neck, W green Elbow, WN red Hand, S blue Squiggles",
    )
    award = Feature.EYES if Feature.EYES in awards_of(rules) else awards_of(rules)[0]
    awards = [award] if rules.starting_awards or can_turn_awards(rules) else []
    view = table_of([specimen(recipe, rules) for recipe in recipes], rules, awards)
    standings, jars = view.standings(), standing_room(280).columns(2, GAP)
    picture, (_, board) = stack(shelf_of(jars, 280), wall(_LINE * (len(standings) + 1) + 12))
    for seat, (jar, creature) in enumerate(zip(jars, view.creatures, strict=True)):
        draw_creature(picture, creature, fit(creature, creature_room(jar)), seat=seat)
        draw_lid(picture, jar, seat, SITTERS, view.totals(), language)
        draw_counters(picture, jar, view, seat, language)
    best = [consistency(creature, rules.points) for creature in view.creatures]
    assert best[0].color is not None
    lines = [(rosette(best[0].color, 38), CONSISTENCY, {seat: each.points for seat, each in enumerate(best)})]
    lines += [
        (rosette(each.prize, 38), prize_name(each.prize), dict.fromkeys(each.leaders, each.points))
        for each in standings
    ]
    for index, (symbol, title, gains) in enumerate(lines):
        paper = SEAT_TINTS[next(iter(gains))] if len(gains) == 1 else CREAM
        card = _line(picture, board.top + 2 + index * _LINE, symbol, language(title), paper)
        for seat, points in gains.items():
            x = card.right - 320 + 160 * seat
            stamp(picture, pawn(seat, 40), x + 20, card.y)
            label(picture, f"+{points}", x + 54, card.y - 3, 42, anchor="lm")
    return picture


def ends_by_completion(rules: Rules) -> bool:
    """Whether there can ever be more Awards face up than players."""
    return can_turn_awards(rules) or rules.starting_awards > FEWEST_SEATS


def ending(rules: Rules, language: Language = ENGLISH) -> Image.Image:
    jar, creature, by_completion = standing_room(350), completed(rules), ends_by_completion(rules)
    title = (
        say("A complete creature ends it")
        if rules.ends_on == "any_complete"
        else say("Completing a creature ends it")
    )
    caption = say("No loose ends!")
    if rules.least_tiles:
        caption = say_count(
            "No loose ends, and at least {count} tile!",
            "No loose ends, and at least {count} tiles!",
            rules.least_tiles,
        )
    picture, _ = stack(shelf_of((jar,), 350))
    grid = _exhibit(
        picture,
        language,
        jar,
        title if by_completion else say("Complete? Here, play goes on"),
        caption,
        creature,
    )
    draw_creature(picture, creature, grid)
    stamp(picture, rosette(GrandPrize.COMPLETED, 108), jar.right - 76, jar.top + 160)
    return picture


PICTURES = growing, buffet, rolling, stealing, scoring, ending
