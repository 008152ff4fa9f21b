"""`python_N.txt` lists every module of a release, and its public names with their parameters."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from bot.host.host import Host
from bot.host.model.preferences import Ping
from bot.host.model.world import World
from bot.old_names import MOVED, RENAMED, RENAMED_PARAMETERS, moved_to
from tests.formats.python_names import accepts_old_calls, find, listed, parameters_of

ROOT = Path(__file__).parents[2]
LINES = [line.split() for line in listed()]
SOURCES = {
    file.relative_to(ROOT).as_posix(): file
    for folder in ("bot", "cogs", "render", "scripts", "tests")
    for file in (ROOT / folder).rglob("*.py")
}


def test_every_released_module_and_public_name_is_found_and_takes_the_old_calls():
    broken = []
    for path, *signature in LINES:
        try:
            found = find(path)
        except (ImportError, AttributeError):
            broken.append(f"{path} is gone")
            continue
        if signature and (names := RENAMED_PARAMETERS.get(found.__module__, {}).get(found.__qualname__)):
            signature[signature.index(names[0])] = names[1]
        if signature and not accepts_old_calls(signature[1:-1], parameters_of(found)):
            broken.append(f"{path} now takes {parameters_of(found)}")
    assert broken == []


@pytest.mark.parametrize(
    ("old", "new", "is_accepted"),
    [
        ("a b=", "a b= c=", True),
        ("a * b", "a b=", True),
        ("a b", "b a", False),
        ("a", "a b", False),
        ("a b=", "a b", False),
        ("a b", "a * b", False),
        ("a * b=", "a", False),
    ],
)
def test_a_signature_may_only_grow_by_what_has_a_default(old, new, is_accepted):
    assert accepts_old_calls(old.split(), new.split()) == is_accepted


def test_an_old_path_gives_the_new_module_itself():
    assert all(import_module(old) is import_module(new) for old, new in MOVED.items() if moved_to(old))


def test_a_module_that_became_a_package_keeps_its_names():
    assert find("render.monster.panel:draw_panel") is find("render.monster.panel.picture:draw_panel")


def test_an_old_name_gives_the_new_object():
    for module, names in RENAMED.items():
        for old, new in names.items():
            if "." not in old:
                assert find(f"{module}:{old}") is find(new if ":" in new else f"{module}:{new}")


def test_a_renamed_member_is_the_new_one(store):
    host = Host(store, World())

    assert (host.ledger, host.mail, host.look) == (host.repository, host.outbox, host.read)


async def test_a_renamed_parameter_is_taken_by_its_old_name(store):
    repository = Host(store, World()).repository

    changed = await find("bot.host.people:change_preferences")(ledger=repository, user=1, ping=Ping.DM)

    assert changed.ping is Ping.DM


@pytest.mark.parametrize("first", ["cogs.house_rules.desks", "render.kit.shelf", "bot.store.sqlite_site"])
def test_an_old_path_works_as_a_program_s_first_import(first):
    assert subprocess.run([sys.executable, "-c", f"import {first}"], cwd=ROOT, check=False).returncode == 0


@pytest.mark.parametrize("name", ["cogs.monster.nonsense", "cogs.nonsense"])
def test_a_module_that_never_was_is_not_found(name):
    with pytest.raises(ModuleNotFoundError):
        import_module(name)


def test_igor_itself_uses_no_old_path_or_name():
    used = [
        f"{name}: {module}.{each}"
        for name, file in SOURCES.items()
        for module, each in imports_of(file)
        if moved_to(f"{module}.{each}") or each in RENAMED.get(module, {})
    ]
    assert used == []


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module, each.name) for each in node.names)
        elif isinstance(node, ast.Import):
            yield from (each.name.rpartition(".")[::2] for each in node.names)
