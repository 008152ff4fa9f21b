"""Pictures in words: alt text, and the description to play by with a screen reader."""

from collections.abc import Iterable, Sequence

from msgspec.structs import astuple

from bot.games.abominations.creature import FACING, TORSO_CELL, Cell, Creature, Opening, Placed
from bot.games.abominations.events import AnyEvent
from bot.games.abominations.scoring import GrandPrize, Standing, consistency
from bot.games.abominations.tiles import Ends, Tile
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.focus import Focus, dig_page, outcome
from render.abominations.naming import creature_name
from render.abominations.scene.changes import Change, changes_by
from render.abominations.words import CONSISTENCY, feature_count, outlook, prize_name, task_name, tile_name
from render.kit.names import spoken_name
from render.marks import LETTERS, SEAT_MARKS
from render.protocol import ALT_TEXT_LIMIT, Sitter
from render.words import counted

_WAYS = {"N": "up", "E": "right", "S": "down", "W": "left"}


def names_of(sitters: Sequence[Sitter]) -> list[str]:
    return [spoken_name(sitter.name, seat) for seat, sitter in enumerate(sitters)]


def _as_many_as_fit(sentences: Iterable[str]) -> str:
    """What matters most comes first, and no sentence is cut in half."""
    text = ""
    for sentence in filter(None, sentences):
        if len(text) + len(sentence) < ALT_TEXT_LIMIT:
            text += sentence + " "
    return text.rstrip()


def post_alt(view: View, events: Sequence[AnyEvent], sitters: Sequence[Sitter]) -> str:
    names = names_of(sitters)
    changes = [change for event in events for change in changes_by(view, event)]
    news = [_change(change, names) for change in changes if change.kind != "bolted"]
    bolted = [_change(change, names) for change in changes if change.kind == "bolted"]
    opening = ["Every creature in its jar.", _turn(view, names), _scores(view, names), *news[-3:]]
    creatures = [_summary(view, seat, names) for seat in range(len(names))]
    return _as_many_as_fit(
        [*opening, _outlook(view), *creatures, _buffet(view), *_prizes(view, names), *bolted]
    )


def panel_alt(view: View, sitters: Sequence[Sitter], focus: Focus) -> str:
    """All that the step's buttons point at comes first: the text of the panel lists none of it."""
    names, creature, after = names_of(sitters), view.creatures[focus.on], outcome(view, focus)
    sentences = [_summary(view, focus.on, names)]
    if ghost := focus.ghost:
        tile, where = tile_name(ghost.tile), _where(ghost.cell)
        sentences.append(f"Trying the {tile} at {where}, with ends {_ways(ghost.ends)}.")
    if focus.chosen:
        sentences.append(_listing("Chosen", (tile_name(creature.at[cell].tile) for cell in focus.chosen)))
    if after.totals() != view.totals():
        sentences.append(f"After this choice: {_scores(after, names)}")
    hand = [f"{tile_name(tile)} (new)" for tile in view.hand[len(view.hand) - focus.new :]]
    hand = [*map(tile_name, view.hand[: len(view.hand) - focus.new]), *hand]
    spots = (
        f"{letter} {tile_name(creature.at[cell].tile) if cell in creature.at else _where(cell)}"
        for letter, cell in zip(LETTERS, focus.spots, strict=False)
    )
    tops = [pile.top for pile in view.piles if pile.top] if focus.step == "gather" else []
    sentences += [
        _listing("In the pile", _numbered(map(tile_name, dig_page(view, focus.page)))),
        _listing("Your hand", hand if view.digging else _numbered(hand)),
        _listing("Spots", spots),
        _buffet(view),
        _scores(view, names),
        *(_listing(f"The {tile_name(tile)}", _facts(tile)) for tile in dict.fromkeys([*tops, *view.hand])),
    ]
    return _as_many_as_fit([*sentences, *_prizes(view, names)])


def closer_alt(view: View, seat: Seat, sitters: Sequence[Sitter]) -> str:
    names, creature = names_of(sitters), view.creatures[seat]
    tiles = _listing("Tiles", (tile_name(placed.tile) for placed in creature.tiles))
    return _as_many_as_fit([_summary(view, seat, names), _features(creature), _colors(creature), tiles])


def finale_alt(view: View, winners: Sequence[Seat], sitters: Sequence[Sitter]) -> str:
    names = names_of(sitters)
    portraits = [
        f"A gold-framed portrait of {names[seat]}’s winner, {creature_name(view, seat)}." for seat in winners
    ]
    return _as_many_as_fit(
        [*portraits, _scores(view, names), *(_features(view.creatures[seat]) for seat in winners)]
    )


def film_alt(view: View, sitters: Sequence[Sitter]) -> str:
    opening = f"An animation of every creature growing, over {counted(view.turn + 1, 'turn')}."
    return _as_many_as_fit([opening, _scores(view, names_of(sitters))])


def describe(view: View, seat: Seat, sitters: Sequence[Sitter]) -> str:
    """The shared table comes first, because the list of tiles can be long.

    Names stay exactly as given: the caller has escaped them, and tidying could undo that.
    """
    names = [each.name if each.name.strip() else SEAT_MARKS[at].label for at, each in enumerate(sitters)]
    creature = view.creatures[seat]
    best = consistency(creature, view.rules.points)
    lines = [_turn(view, names), _scores(view, names), _outlook(view), _buffet(view)]
    lines += [
        _on_offer(letter, pile.top) for letter, pile in zip(LETTERS, view.piles, strict=False) if pile.top
    ]
    lines += [_summary(view, other, names) for other in range(len(names)) if other != seat]
    lines += [_prize(standing, names, seat) for standing in view.standings()]
    lines += ["", _summary(view, seat, names), _features(creature), _colors(creature)]
    lines.append(
        f"{CONSISTENCY}: {counted(best.points, 'point')}. In hand: {counted(view.hand_sizes[seat], 'tile')}."
    )
    if view.bolts[seat]:
        lines.append(f"{counted(view.bolts[seat], 'bolt')} to place.")
    lines += ["", "Places are counted from the Torso."]
    lines += [_opening(cell, opening) for cell, opening in creature.openings.items()]
    return "\n".join([*lines, *(_placed(creature, placed) for placed in creature.tiles[1:])])


def _listing(heading: str, items: Iterable[str]) -> str:
    listed = ", ".join(items)
    return f"{heading}: {listed}." if listed else ""


def _numbered(names: Iterable[str]) -> list[str]:
    return [f"{number} {name}" for number, name in enumerate(names, 1)]


def _where(cell: Cell) -> str:
    steps = ((cell.y - TORSO_CELL.y, "up", "down"), (cell.x - TORSO_CELL.x, "left", "right"))
    return " ".join(f"{abs(step)} {less if step < 0 else more}" for step, less, more in steps if step)


def _ways(ends: Ends) -> str:
    return " and ".join(_WAYS[side] for side in ends)


def _turn(view: View, names: Sequence[str]) -> str:
    if view.result:
        return "The game is over."
    if view.rules.turn_order == "any":
        return _listing(f"Round {view.round}, still to play", (names[seat] for seat in view.awaited))
    return f"Round {view.round}. It is {names[view.to_play]}’s turn: {task_name(view)}."


def _outlook(view: View) -> str:
    words = outlook(view).words
    return words if words.endswith("!") else words + "."


def _scores(view: View, names: Sequence[str]) -> str:
    return _listing("Scores", (f"{name} {total}" for name, total in zip(names, view.totals(), strict=True)))


def _change(change: Change, names: Sequence[str]) -> str:
    tile = tile_name(change.placed.tile)
    if change.kind == "bolted":
        return f"{names[change.by]} bolted the {tile}."
    if change.kind == "stolen":
        return f"{names[change.by]} stole {names[change.on]}’s {tile}."
    return (
        f"{names[change.by]} played the {tile}{'' if change.by == change.on else ' on ' + names[change.on]}."
    )


def _summary(view: View, seat: Seat, names: Sequence[str]) -> str:
    creature = view.creatures[seat]
    facts = [counted(len(creature.scoring_tiles), "tile")]
    if view.is_complete(seat):
        facts.append("complete")
    else:
        facts.append(
            "closed too small" if creature.is_complete else counted(len(creature.loose_ends), "loose end")
        )
    if seat in view.guarded:
        facts.append("guarded")
    if severed := len(creature.tiles) - len(creature.body):
        facts.append(f"{severed} severed")
    return _listing(f"{names[seat]}’s creature", facts)


def _features(creature: Creature) -> str:
    return (
        _listing("Features", (feature_count(*each) for each in creature.features.items())) or "No features."
    )


def _colors(creature: Creature) -> str:
    return (
        _listing("Colors", (f"{count} {color}" for color, count in creature.colors.most_common()))
        or "No colors."
    )


def _buffet(view: View) -> str:
    piles = [
        f"{letter} {tile_name(top) if top else 'being dug' if size else 'empty'} (pile of {size})"
        for letter, (top, size) in zip(LETTERS, map(astuple, view.piles), strict=False)
    ]
    return f"{_listing('Buffet', piles)} Deck: {view.deck_size}."


def _on_offer(letter: str, tile: Tile) -> str:
    return _listing(f"On pile {letter}, the {tile_name(tile)}", _facts(tile))


def _facts(tile: Tile) -> list[str]:
    ends = counted(len(tile.ends), "end")
    if len(tile.ends) == 2:
        ends += " in line" if FACING[tile.ends[0]] in tile.ends else " at a corner"
    return [ends, *(feature_count(*each) for each in tile.features)]


def _prizes(view: View, names: Sequence[str]) -> list[str]:
    return [_prize(standing, names) for standing in view.standings() if standing.leaders]


def _prize(standing: Standing, names: Sequence[str], seat: Seat | None = None) -> str:
    leaders = " and ".join(names[leader] for leader in standing.leaders) or "nobody"
    text = f"{prize_name(standing.prize)}, worth {standing.points}: {leaders}"
    if standing.leaders and standing.prize is not GrandPrize.COMPLETED:
        text += f" with {standing.counts[standing.leaders[0]]}"
        if seat is not None and seat not in standing.leaders:
            text += f"; {names[seat]} has {standing.counts[seat]}"
    return text + "."


def _opening(cell: Cell, opening: Opening) -> str:
    blank = f", and no end {_ways(opening.blank)}" if opening.blank else ""
    return f"Open spot at {_where(cell)}: needs an end {_ways(opening.needed)}{blank}."


def _placed(creature: Creature, placed: Placed) -> str:
    facts = [f"ends {_ways(placed.ends)}", *(feature_count(*each) for each in placed.tile.features)]
    facts += ["bolted"] * placed.bolted + ["severed"] * (placed.cell not in creature.body)
    return _listing(f"At {_where(placed.cell)}, {tile_name(placed.tile)}", facts)
