"""Installing from the lock file needs no compiler, wherever the docs say that Igor can be hosted."""

import tomllib
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.requirements import Requirement
from packaging.utils import parse_wheel_filename

ROOT = Path(__file__).parents[2]
LOCK = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))
IGOR = next(package for package in LOCK["package"] if package["name"] == "igor-bot")
PYTHONS = range(11, 16)


def linux(machine):
    return "linux", machine, [f"manylinux_2_{glibc}_{machine}" for glibc in range(5, 29)]


SYSTEMS = {
    "Linux": linux("x86_64"),
    "Linux on ARM": linux("aarch64"),
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "Windows on ARM": ("win32", "ARM64", ["win_arm64"]),
    "macOS": ("darwin", "arm64", list(tags.mac_platforms((14, 0), "arm64"))),
    "macOS on Intel": ("darwin", "x86_64", list(tags.mac_platforms((14, 0), "x86_64"))),
}


def installed(needs, environment):
    found, waiting = {}, list(needs)
    while waiting:
        need = waiting.pop()
        if "marker" in need and not Marker(need["marker"]).evaluate(environment):
            continue
        (package,) = [
            each
            for each in LOCK["package"]
            if each["name"] == need["name"] and need.get("version") in (None, each["version"])
        ]
        found[package["name"]] = package
        waiting += package.get("dependencies", [])
        waiting += [
            each for extra in need.get("extra", []) for each in package["optional-dependencies"][extra]
        ]
    return found.values()


def tags_of(package):
    names = [unquote(wheel["url"].rpartition("/")[2]) for wheel in package.get("wheels", [])]
    return {tag for name in names for tag in parse_wheel_filename(name)[3]}


@pytest.mark.parametrize("minor", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_bot_and_its_extras_have_wheels(system, minor):
    platform, machine, wheel_platforms = SYSTEMS[system]
    environment = {
        "sys_platform": platform,
        "platform_machine": machine,
        "python_version": f"3.{minor}",
        "python_full_version": f"3.{minor}.0",
    }
    usable = {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], wheel_platforms),
        *tags.compatible_tags((3, minor), platforms=wheel_platforms),
    }
    needs = IGOR["dependencies"] + [
        each for extra in IGOR["optional-dependencies"].values() for each in extra
    ]
    packages = installed(needs, environment)

    assert [each["name"] for each in packages if not tags_of(each) & usable] == []
    has_libpq = "psycopg-binary" in [each["name"] for each in packages]
    assert has_libpq == (system != "Windows on ARM")  # As docs/hosting.md says.


def test_only_public_hosts_are_named():
    packages = [package for package in LOCK["package"] if package is not IGOR]
    addresses = [package["source"]["registry"] for package in packages]
    addresses += [wheel["url"] for package in packages for wheel in package.get("wheels", [])]

    assert {urlsplit(each).netloc for each in addresses} == {"pypi.org", "files.pythonhosted.org"}


def test_every_dependency_has_a_floor():
    """`scripts/lowest` tries the floors."""
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    lists = [
        declared["project"]["dependencies"],
        declared["build-system"]["requires"],
        *declared["project"]["optional-dependencies"].values(),
        *declared["dependency-groups"].values(),
    ]
    needs = [Requirement(need) for each in lists for need in each]

    assert [need.name for need in needs if not {">=", "=="} & {s.operator for s in need.specifier}] == []
