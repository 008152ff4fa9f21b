"""Keeps the import paths and names of earlier releases working. Nothing in Igor itself uses them."""

import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# A released module or package, and where it is now. A package takes its modules with it.
MOVED = {
    "bot.cli.doctor": "bot.cli.doctor.examination",
    "bot.cli.doctor_discord": "bot.cli.doctor.discord_checks",
    "bot.cli.env_file": "bot.cli.configuration.env_file",
    "bot.cli.findings": "bot.cli.doctor.findings",
    "bot.cli.reaching": "bot.cli.login_errors",
    "bot.host.closing": "bot.host.actions.closing",
    "bot.host.codec": "bot.host.model.codec",
    "bot.host.computers": "bot.host.services.computers",
    "bot.host.deadlines": "bot.host.actions.deadlines",
    "bot.host.departures": "bot.host.services.departures",
    "bot.host.discretion": "bot.host.safe_logging",
    "bot.host.edit": "bot.host.model.edit",
    "bot.host.erasure": "bot.host.services.erasure",
    "bot.host.export": "bot.host.services.export",
    "bot.host.house_rules": "bot.host.services.house_rules",
    "bot.host.ledger": "bot.host.repository",
    "bot.host.lobby": "bot.host.actions.lobby",
    "bot.host.mail": "bot.host.services.outbox",
    "bot.host.manage": "bot.host.actions.manage",
    "bot.host.opening": "bot.host.services.opening",
    "bot.host.pace": "bot.host.model.pace",
    "bot.host.people": "bot.host.services.people",
    "bot.host.play": "bot.host.actions.play",
    "bot.host.posts": "bot.host.model.posts",
    "bot.host.preferences": "bot.host.model.preferences",
    "bot.host.seats": "bot.host.actions.seats",
    "bot.host.sights": "bot.host.services.seat_views",
    "bot.host.stats": "bot.host.services.stats",
    "bot.host.stopwatch": "bot.host.model.stopwatch",
    "bot.host.table": "bot.host.model.table",
    "bot.host.timekeeper": "bot.host.services.timekeeper",
    "bot.host.world": "bot.host.model.world",
    "bot.store.files": "bot.store.backends.files",
    "bot.store.postgres": "bot.store.backends.postgres",
    "bot.store.postgres_site": "bot.store.backends.postgres_backend",
    "bot.store.shelf": "bot.store.base",
    "bot.store.sites": "bot.store.backends",
    "bot.store.sqlite": "bot.store.backends.sqlite",
    "bot.store.sqlite_site": "bot.store.backends.sqlite_backend",
    "cogs.abominations": "cogs.games.abominations",
    "cogs.access": "cogs.ui.access",
    "cogs.channels": "cogs.commands.channels",
    "cogs.controls": "cogs.messages.controls",
    "cogs.courier": "cogs.outbox.worker",
    "cogs.delivery": "cogs.outbox.delivery",
    "cogs.failures": "cogs.ui.failures",
    "cogs.final_post": "cogs.messages.final_post",
    "cogs.finding": "cogs.commands.finding",
    "cogs.house_rules": "cogs.commands.house_rules",
    "cogs.house_rules.desks": "cogs.commands.house_rules.rule_scopes",
    "cogs.ids": "cogs.ui.ids",
    "cogs.lab": "cogs.interactions.services",
    "cogs.listing": "cogs.messages.listing",
    "cogs.lobbies": "cogs.commands.lobbies",
    "cogs.lobby_post": "cogs.messages.lobby_post",
    "cogs.lobby_rules": "cogs.commands.lobby_rules",
    "cogs.looking": "cogs.commands.looking",
    "cogs.lost_post": "cogs.outbox.lost_post",
    "cogs.monster": "cogs.games.monster",
    "cogs.notices": "cogs.messages.notices",
    "cogs.options_page": "cogs.messages.options_page",
    "cogs.pages": "cogs.ui.pages",
    "cogs.panel_page": "cogs.messages.panel_page",
    "cogs.panels": "cogs.commands.panels",
    "cogs.phrases": "cogs.ui.phrases",
    "cogs.playing": "cogs.commands.playing",
    "cogs.registry": "cogs.games.registry",
    "cogs.reply": "cogs.interactions.reply",
    "cogs.router": "cogs.interactions.router",
    "cogs.screens": "cogs.ui.screens",
    "cogs.sending": "cogs.outbox.sending",
    "cogs.settings": "cogs.commands.settings",
    "cogs.stats": "cogs.commands.stats",
    "cogs.steps": "cogs.ui.steps",
    "cogs.studio": "cogs.ui.renderer",
    "cogs.tables": "cogs.commands.tables",
    "cogs.text": "cogs.messages.text",
    "cogs.turn_post": "cogs.messages.turn_post",
    "render.abominations.body": "render.abominations.scene.body",
    "render.abominations.cards": "render.abominations.scene.cards",
    "render.abominations.changes": "render.abominations.scene.changes",
    "render.abominations.closer": "render.abominations.panel.closer",
    "render.abominations.cover": "render.abominations.lessons.cover",
    "render.abominations.film": "render.abominations.finale.film",
    "render.abominations.finale": "render.abominations.finale.picture",
    "render.abominations.frames": "render.abominations.finale.frames",
    "render.abominations.grid": "render.abominations.scene.grid",
    "render.abominations.icons": "render.abominations.scene.icons",
    "render.abominations.jar": "render.abominations.scene.jar",
    "render.abominations.lab": "render.abominations.scene.lab",
    "render.abominations.layout": "render.abominations.table.layout",
    "render.abominations.news": "render.abominations.table.news",
    "render.abominations.panel": "render.abominations.panel.picture",
    "render.abominations.prizes": "render.abominations.scene.prizes",
    "render.abominations.rect": "render.abominations.scene.rect",
    "render.abominations.samples": "render.abominations.lessons.samples",
    "render.abominations.table": "render.abominations.table.picture",
    "render.abominations.tallies": "render.abominations.scene.tallies",
    "render.abominations.teaching": "render.abominations.lessons.teaching",
    "render.abominations.trimmings": "render.abominations.scene.overlays",
    "render.kit.shelf": "render.kit.disk_cache",
    "render.monster.bench": "render.monster.table.bench",
    "render.monster.board": "render.monster.scene.board",
    "render.monster.body": "render.monster.parts.body",
    "render.monster.cards": "render.monster.parts.cards",
    "render.monster.chart": "render.monster.scene.chart",
    "render.monster.figure": "render.monster.scene.figure",
    "render.monster.film": "render.monster.finale.film",
    "render.monster.finale": "render.monster.finale.picture",
    "render.monster.grid": "render.monster.scene.grid",
    "render.monster.igor": "render.monster.scene.igor",
    "render.monster.kinds": "render.monster.parts.kinds",
    "render.monster.pages": "render.monster.lessons.pages",
    "render.monster.pajamas": "render.monster.parts.pajamas",
    "render.monster.panel": "render.monster.panel.picture",
    "render.monster.pawns": "render.monster.table.pawns",
    "render.monster.pointers": "render.monster.scene.pointers",
    "render.monster.room": "render.monster.scene.room",
    "render.monster.scenery": "render.monster.scene.scenery",
    "render.monster.stage": "render.monster.scene.stage",
    "render.monster.table": "render.monster.table.picture",
    "render.monster.tally": "render.monster.scene.tally",
    "render.monster.track": "render.monster.table.track",
    "render.rehearsal": "render.prewarm",
    "render.words": "bot.wording.text",
}

# By today's module: a released name and today's. `module:name` is a name that now lives elsewhere,
# and `Class.name` a renamed member.
RENAMED = {
    "bot.cli.client": {"Igor.lab": "services"},
    "bot.cli.login_errors": {"plainly": "translate_errors"},
    "bot.cli.logs": {"Discreet": "SecretHidingFormatter"},
    "bot.cli.settings": {"Settings.site": "backend"},
    "bot.cli.simulated.page_mends": {"PICTURES_FIRST": "STYLE"},
    "bot.cli.simulated.showcase": {"WAIT_FOR_THE_ABSENT": "bot.host.model.pace:HOUR"},
    "bot.cli.simulated.simulation": {"BlankStudio": "BlankRenderer"},
    "bot.host.host": {
        "Deed": "Action",
        "Look": "TableReader",
        "Host.befall": "apply_event",
        "Host.judge": "act_with_clock",
        "Host.ledger": "repository",
        "Host.look": "read",
        "Host.mail": "outbox",
    },
    "bot.host.repository": {"Ledger": "TableRepository"},
    "bot.host.safe_logging": {"discreet_logger": "safe_logger"},
    "bot.host.services.outbox": {"Letter": "PendingPost", "Mail": "Outbox"},
    "bot.host.services.seat_views": {"SeatSight": "SeatView", "sight_of": "seat_view_of"},
    "bot.host.services.table_reader": {"TableReader.sight": "seat_view"},
    "bot.host.services.timekeeper": {"Timekeeper.judge": "act_with_clock"},
    "bot.store.backends": {"Site": "Backend", "site_of": "backend_of"},
    "bot.store.backends.postgres_backend": {"PostgresSite": "PostgresBackend"},
    "bot.store.backends.sqlite": {"plainly": "translate_errors"},
    "bot.store.backends.sqlite_backend": {"SqliteSite": "SqliteBackend"},
    "bot.store.base": {"Shelf": "Queries"},
    "bot.store.outbox": {"Outbox": "OutboxQueries"},
    "cogs.commands.house_rules.editors": {"Desk": "RuleScope"},
    "cogs.commands.house_rules.ids": {"Step": "EditorAction"},
    "cogs.commands.house_rules.rule_scopes": {
        "AdminDesk": "AdminScope",
        "PresetDesk": "PresetScope",
        "TableDesk": "TableScope",
        "desk_at": "scope_at",
        "preset_desk_at": "preset_scope_at",
    },
    "cogs.commands.lobby_rules": {"LobbyDesk": "LobbyScope"},
    "cogs.games.registry": {"EDITIONS": "FRONTENDS", "Edition": "GameFrontend"},
    "cogs.interactions.services": {
        "Lab": "Services",
        "LabCog": "BaseCog",
        "Services.courier": "outbox_worker",
        "Services.studio": "renderer",
    },
    "cogs.messages.panel_page": {"Chair": "SeatContext", "Trimmings": "PanelExtras"},
    "cogs.outbox.worker": {"Courier": "OutboxWorker", "Round": "cogs.outbox.policy:RetryState"},
    "cogs.ui.renderer": {"Studio": "Renderer", "Renderer.rehearse": "prewarm"},
    "render.kit.disk_cache": {"edition": "fingerprint"},
}

_LEDGER = ("ledger", "repository")

# By today's module: each public coroutine that has a renamed parameter, with its released name and today's.
RENAMED_PARAMETERS = {
    "bot.host.services.erasure": {"erase_person": _LEDGER},
    "bot.host.services.export": {"export_person": _LEDGER},
    "bot.host.services.house_rules.history": {"revise": _LEDGER, "go_back": _LEDGER},
    "bot.host.services.outbox": {"Outbox.done": ("letter", "pending")},
    "bot.host.services.people": {"change_preferences": _LEDGER},
}


def moved_to(name: str) -> str | None:
    """Today's name of a module that can no longer be found under this one."""
    if _is_now_package(name):
        return None
    if name in MOVED:
        return MOVED[name]
    package, _, module = name.rpartition(".")
    new_package = moved_to(package) if package else None
    return new_package and f"{new_package}.{module}"


def _is_now_package(name: str) -> bool:
    return MOVED.get(name, "").startswith(f"{name}.")


class _Redirect(Loader):
    """Gives the new module itself, so that patching it under either name has the same effect."""

    def __init__(self, new_name: str) -> None:
        self._new_name = new_name

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._new_name)


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        for old, new in RENAMED.get(self.name, {}).items():
            owner, _, member = old.rpartition(".")
            if owner:
                setattr(getattr(module, owner), member, _MemberAlias(new))
        for path, (old, new) in RENAMED_PARAMETERS.get(self.name, {}).items():
            owner, _, name = path.rpartition(".")
            holder = getattr(module, owner) if owner else module
            setattr(holder, name, _with_old_parameter(getattr(holder, name), old, new))
        module.__dict__["__getattr__"] = lambda name: _old_name(module, name)


def _with_old_parameter(function: Callable[..., Any], old: str, new: str) -> Callable[..., Any]:
    @wraps(function)
    async def call(*args: Any, **kwargs: Any) -> Any:
        return await function(*args, **{new if key == old else key: each for key, each in kwargs.items()})

    return call


class _MemberAlias:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(owner if instance is None else instance, self._name)

    def __set__(self, instance: object, value: object) -> None:
        setattr(instance, self._name, value)


def _old_name(module: ModuleType, name: str) -> Any:
    here = module.__name__
    if new := RENAMED.get(here, {}).get(name):
        return resolve_name(new) if ":" in new else getattr(module, new)
    if _is_now_package(here) and not name.startswith("__") and not find_spec(f"{here}.{name}"):
        return getattr(import_module(MOVED[here]), name)
    raise AttributeError(f"module {here!r} has no attribute {name!r}")


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if new_name := moved_to(name):
            return ModuleSpec(name, _Redirect(new_name)) if find_spec(new_name) else None
        has_old_names = name in RENAMED or name in MOVED or name in RENAMED_PARAMETERS
        if has_old_names and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
            return spec
        return None


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())
