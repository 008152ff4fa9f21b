"""The tables in the rules pages say what the engines do."""

import re
from pathlib import Path

from bot.games.abominations.tiles import BOX
from bot.games.house_rules import preset_rules
from bot.games.monster.cards import Kind
from bot.games.monster.scoring import table_for
from bot.games.registry import GAMES

DOCS = Path(__file__).parents[2] / "docs"


def rows_of(key):
    """Each table row of a game's page, by its first cell."""
    lines = (DOCS / f"{key}.md").read_text(encoding="utf-8").replace("◆", "").splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line.startswith("|")]
    return {first: rest for first, *rest in rows}


def numbers(*cells):
    return tuple(map(int, re.findall(r"\d+", " ".join(cells))))


def test_the_monster_page_gives_the_standard_points_of_every_kind():
    rows, rules = rows_of("monster"), preset_rules(GAMES["monster"])

    for kind in Kind:
        assert numbers(*rows[kind.title()]) == table_for(kind, rules)


def test_the_abominations_page_gives_the_ends_and_features_of_every_design():
    rows = rows_of("abominations")

    for name, design in BOX.designs.items():
        ends, features = rows[name]
        assert numbers(ends, features) == (len(design.ends), *design.features.values())
        assert ("opposite" in ends) == (design.ends in ("NS", "EW"))
        named = [each.split(maxsplit=1)[1].removesuffix("s") for each in features.split(",")]
        assert named == [feature.replace("_", " ").removesuffix("s") for feature in design.features]
