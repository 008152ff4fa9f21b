"""Every page of house rules fits one phone screen: as it starts, and with every rule at its wordiest."""

from contextlib import suppress
from copy import deepcopy
from functools import partial
from unittest.mock import AsyncMock

import pytest
from more_itertools import chunked
from simcord.preview._pages import HISTORY_WINDOW_SIZE

from bot.games.registry import GAMES
from bot.host.house_rules import (
    STANDARDS,
    TABLE,
    BadRules,
    Names,
    changed,
    changes,
    declared,
    groups_of,
    trials,
    write,
)
from bot.host.house_rules.kinds import Numbers
from bot.host.people import Actor
from cogs.ui.pages import Drawn
from cogs.ui.renderer import Renderer
from tests.browser.heights import shown_to
from tests.browser.phone import phone_of
from tests.browser.test_post_heights import SCREEN
from tests.e2e.admins import add_admin, group_menu, lobby_in, offer_file

pytestmark = pytest.mark.standard

LOCALES = "fr", "ja"  # The longest words, and the widest letters.
LONG_NAME = "Wednesday Evening Championship"
SUMMARY = trials.Summary(40, 24, 30, 40, {"complete": 0.4, "deck": 0.2, "turns": 0.4}, (0.5, *[0.1] * 5), ())
TRIAL = trials.Trial(SUMMARY, SUMMARY)  # It earns every warning.


def wordiest(rules, given):
    for key, rule in reversed(declared(rules).items()):
        kind = rule.kind
        if key in given:
            values = [given[key]]
        elif isinstance(kind, Names):
            values = [tuple(kind.names)[-count:] for count in range(1, 6)]
        elif isinstance(kind, Numbers):
            values = [(kind.each.high,) * kind.count]
        else:
            values = sorted(
                {*kind.every_value} - {rule.standard}, key=lambda each: (len(kind.words(each)), each)
            )
        for value in reversed(values):
            with suppress(BadRules):
                rules = changed(rules, {key: value})
                break
    return rules


class SparingRenderer(Renderer):
    """Draws each kind of picture once, since its size is always the same."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.pictures = {}

    async def finish_for(self, user, page):
        kind = getattr(page.picture, "func", None)
        if kind not in self.pictures:
            self.pictures[kind] = (await super().finish_for(user, page)).picture
        return Drawn(page, self.pictures[kind])


class Tour:
    """Keeps a copy of each different page that an admin is shown."""

    def __init__(self, sim):
        self.sim, self.admin, self.pages = sim, add_admin(sim, "Bartholomew the Magnificent"), {}

    def keep(self, page):
        assert page.components, page  # A refusal has none.
        self.pages[page.text, *page.labels] = deepcopy(page.stored)
        return page

    async def visit(self, page, rules, *, with_editors):
        """From a first page: each group after a change to it, and the question of Reset all."""
        stem = group_menu(self.keep(page))["custom_id"].removesuffix("group:")

        async def step(name, key="", *values):
            self.keep(await self.admin.send_id(f"{stem}{name}:{key}", values, page))

        await step("resetall")
        for group, members in groups_of(rules).items():
            rule = next(each for each in members if each.kind.every_value or each is members[-1])
            if rule.value_in(rules) == rule.standard:
                await step("group", group.key)
            else:
                await step("reset", rule.key)
                await step("picked", rule.key, str(rule.value_in(rules)))
            for each in members if with_editors else ():
                await step("open", each.key)

    async def visit_all(self, sections, *, with_editors=False):
        self.keep(await self.admin.command("houserules panel"))
        for key, rules in sections.items():
            page = await self.admin.command("houserules panel", rules=key)
            await self.visit(page, rules, with_editors=with_editors)

    async def send(self, id):
        return self.keep(await self.admin.send_id(id))

    async def too_tall(self):
        reader, heights = self.sim.add_member("Reader", self.sim.channel), {}
        async with phone_of(self.sim, reader) as phone:
            for batch in chunked(self.pages.values(), HISTORY_WINDOW_SIZE):
                copies = shown_to(self.sim, reader, batch)
                heights |= zip(map(repr, copies), await phone.heights(copies), strict=True)
        return {page: px for page, px in heights.items() if px > SCREEN}


async def test_every_page_fits_one_screen(simulate, monkeypatch):
    monkeypatch.setattr(trials.Trials, "run", AsyncMock(return_value=TRIAL))
    sim = await simulate(renderer=SparingRenderer)
    tour, guild = Tour(sim), sim.guild
    admin, role = tour.admin, guild.create_role("Keepers of the laboratory").id
    places = {
        "channels": [guild.create_text_channel(f"monster-making-{number}").id for number in range(24)],
        "starter_role": role,
        "lobby_role": role,
        "daily_channel": guild.create_forum_channel("no-posts-here").id,
        "turn_time": "today",
    }
    await sim.settle()
    sections = {key: wordiest(rules, places) for key, rules in STANDARDS.items()}
    file, lobbies = write(sections, dict.fromkeys(GAMES, LONG_NAME)), {}
    for key in GAMES:
        await admin.command(key)
        options = await admin.press("Options", lobby_in(sim))
        lobbies[key] = options.control("House rules").id

    await tour.visit_all(STANDARDS)
    for sim.locale in LOCALES:
        tour.keep(await offer_file(admin, "[monster]\nrounds = 3"))
        question = tour.keep(await offer_file(admin, file))
    tour.keep(await admin.use(question.controls[0], question))
    actor = Actor(admin.id, guild.id, "Ada")
    for number in range(changes.MOST_PRESETS - len(GAMES)):  # Enough for a second menu.
        copy = partial(
            changes.copy, game=GAMES["abominations"], key="default", name=f"{LONG_NAME[:27]} {number}"
        )
        await sim.host.house_rules.revise(actor, copy)
    server = await sim.host.house_rules.of(guild.id)

    for sim.locale in LOCALES:
        await tour.visit_all(sections, with_editors=sim.locale == "fr")
        for key, id in lobbies.items():
            page = await tour.send(id)
            await admin.use(next(each for each in page.controls if LONG_NAME in each.label), page)
            await tour.visit(page, sections[key], with_editors=False)
        for id in (
            "hr.history:0",
            "hr.history:999",
            "hr.export:",
            "hr.export:monster.default",
            "hr.delete:monster.default",
        ):
            await tour.send(id)
        for is_locked in 1, 0:
            await tour.send(f"hr.lock:abominations.default:{is_locked}")
        await tour.send("hr.try:abominations.default:6")

    assert server.sections[TABLE] == sections[TABLE]
    assert await tour.too_tall() == {}
