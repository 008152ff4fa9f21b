"""Who is spoken to in which language. The words themselves are tested in tests/wording/."""

import re

import pytest

from bot.cli.simulated.autopilot import open_table, press
from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.host.durations import HOUR
from bot.wording import Language
from bot.wording.languages import COMMANDS, Catalog, catalog_of
from cogs.ui.ids import Act
from tests.e2e.admins import add_admin


@pytest.fixture(autouse=True)
def _marked_by_language(monkeypatch):
    """Each message is its English, after its language's code."""
    monkeypatch.setattr(Language, "forms_of", lambda self, message: [f"<{self.code}>{message.english}"])


def languages_of(message):
    """Bar a command's name in brackets, which is the app's whatever language was chosen."""
    words = re.sub(r"\(`/[^`]*`\)", "", repr(message))
    return {code for code in ("de", "es", "fr", "pt_BR", "ja") if f"<{code}>" in words} or {"en"}


async def test_posts_follow_the_opener_and_panels_their_reader(sim, people):
    ann, ben, cat = people[:3]
    sim.locales = {ann.id: "de", ben.id: "es-419", cat.id: "fi"}

    await open_table("monster", [ann, ben, cat])

    assert [languages_of(post) for post in sim.messages()] == [{"de"}, {"de"}]
    assert [languages_of(await press(each, Act.PLAY)) for each in (ann, ben, cat)] == [{"de"}, {"es"}, {"en"}]
    assert languages_of(await ben.command("table pause")) == {"es"}


async def test_a_chosen_language_comes_before_the_apps_until_it_is_given_up(sim, ann):
    sim.locale = "de"

    page = await ann.press("Français", await ann.command("settings"))
    assert languages_of(page) == languages_of(await ann.command("games")) == {"fr"}
    await ann.command("abominations")
    assert languages_of(sim.messages()[-1]) == {"fr"}

    assert languages_of(await ann.press("My Discord's language", page)) == {"de"}


async def test_the_table_rule_comes_before_the_opener_and_leaves_running_games_alone(sim, people):
    await open_table("monster", people[:2])
    await add_admin(sim).command("houserules set", rule="table.language", value="pt_BR")
    sim.locale = "ja"

    await people[1].command("table nudge")
    assert languages_of(sim.messages()[-1]) == {"en"}
    await people[2].command("abominations")
    assert languages_of(sim.messages()[-1]) == {"pt_BR"}


async def test_a_direct_message_is_in_the_language_of_its_readers_app(sim, people):
    ann, ben = people[:2]
    sim.locales = {ann.id: "ja"}
    await ann.command("settings", pings="dm")
    await open_table("monster", [ben, ann])
    await sim.pass_time(25 * HOUR)

    direct = [
        each.message for each in sim.wire.delivered if each.reader and not each.message.stored.is_ephemeral
    ]
    assert direct
    assert all(languages_of(each) == {"ja"} for each in direct)


async def test_an_events_posts_threads_and_tables_follow_its_organizer(sim, people):
    olga = sim.add_member("Olga", manage_events=True)
    sim.locale, sim.locales = "fr", {olga.id: "de"}
    event_id = await post_event(olga, "monster", start="in 1 Stunde")
    await EventCrowd(sim, people[:2]).sign_up(event_id)

    await sim.pass_time(HOUR + 1)

    (thread,) = sim.channel.threads
    assert thread.name.startswith("<de>")
    for posts in (sim.messages(), sim.messages(thread)):
        assert posts
        assert all(languages_of(each) == {"de"} for each in posts)


async def test_a_tables_thread_is_named_in_its_language(sim, ann):
    sim.locale = "es-ES"

    await ann.command("monster", thread=True)

    assert [thread.name[:4] for thread in sim.channel.threads] == ["<es>"]


async def test_the_language_of_an_app_is_not_stored_without_need(sim, ann):
    sim.locale = "de"

    await ann.command("games")

    assert await sim.host.store.people.settings(ann.id) is None


async def test_a_modal_is_translated(sim, ann):
    sim.locale = "fr"
    await ann.command("monster")

    await press(ann, Act.ASK_GUEST, await press(ann, Act.OPTIONS))

    assert ann.last.modal["title"].startswith("<fr>")


@pytest.mark.unhurried
async def test_commands_are_synced_again_when_only_a_translation_has_changed(sim, monkeypatch):
    def syncs():
        return [
            each.json
            for each in sim.env.http_requests
            if each.method == "PUT" and each.path.endswith("/commands")
        ]

    await sim.restart()
    before = len(syncs())
    changed = Catalog({**catalog_of("de", COMMANDS).translations, ("command name", "games"): ["anders"]}, int)
    monkeypatch.setattr("cogs.ui.translating.catalog_of", lambda code, domain: changed)

    await sim.restart()

    assert len(syncs()) == before + 1
    assert (
        next(each for each in syncs()[-1] if each["name"] == "games")["name_localizations"]["de"] == "anders"
    )
