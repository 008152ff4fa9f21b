"""Igor in a language that is 40% longer, with every letter accented. tests/render/ has its pictures."""

from collections import Counter, deque

import pytest
from babel.dates import get_day_names, get_month_names

from bot.cli.simulated.autopilot import Autopilot, act_of, open_table
from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.host.durations import DAY, HOUR
from bot.host.house_rules import STANDARDS, declared, groups_of
from bot.host.house_rules.reading import RULES
from bot.wording import Language
from bot.wording.languages import NAMES as LANGUAGES
from cogs.commands.house_rules.ids import Id
from cogs.ui import pages
from cogs.ui.ids import Act
from tests.e2e.admins import add_admin, offer_file
from tests.wording.made_up import MadeUp, english_in

WORDED = {"content", "label", "description", "placeholder", "title", "text"}
NAMES = ("Ann", "Ben", "Cat", "Dan", "Ada", "Igor", *" ".join(LANGUAGES.values()).split())
NAMES += ("UTC", *get_day_names(locale="de").values(), *get_month_names(locale="de").values())  # Babel's.


@pytest.fixture
def english_or_cut(sim, monkeypatch):
    """Call it for the lines sent so far that are in English, or were cut to fit."""
    cut, was_cut = pages._cut, set()

    def noting(words, limit):
        was_cut.update([words] if len(words) > limit else [])
        return cut(words, limit)

    monkeypatch.setattr(Language, "forms_of", MadeUp.forms_of)
    monkeypatch.setattr(pages, "_cut", noting)
    sim.locale = "de"

    def faults():
        sent = [each.json for each in sim.env.http_requests if not each.path.endswith("/commands")]
        lines = {line for words in words_in(sent) for line in words.splitlines()}
        assert len(lines) > 30
        return sorted({*(line for line in lines if english_in(line, NAMES)), *was_cut})

    return faults


def words_in(part, key=""):
    if isinstance(part, dict):
        for name, each in part.items():
            if name != "attachments":  # Blank pictures.
                yield from words_in(each, "text" if key == "fields" and name != "inline" else name)
    elif isinstance(part, list):
        for each in part:
            yield from words_in(each, key)
    elif isinstance(part, str) and key in WORDED:
        yield part


async def browse(member, page, each_kind=2):
    """Press a few controls of each kind that can be reached from a page, bar those that destroy."""
    waiting, pressed, kinds = deque([(page, page.controls)]), set(), Counter()
    while waiting:
        page, controls = waiting.popleft()
        for control in controls:
            is_new = control not in pressed and kinds[act_of(control)] < each_kind
            if is_new and control.style not in ("link", "danger") and act_of(control) != Act.LANGUAGE:
                pressed.add(control)
                kinds[act_of(control)] += 1
                if answer := await member.send_id(control.id, [control.value] if control.value else (), page):
                    waiting.append((answer, answer.controls))


@pytest.mark.parametrize("game", ["monster", "abominations"])
async def test_lessons_and_settings(english_or_cut, ann, game):
    await browse(ann, await ann.command("rules", game=game), each_kind=9)
    await ann.command("table end")
    await browse(ann, await ann.command("settings"))

    assert english_or_cut() == []


@pytest.mark.parametrize(("game", "pace"), [("monster", "day"), ("abominations", "today")])
async def test_a_game(english_or_cut, sim, ann, ben, game, pace):
    await open_table(game, [ann, ben], preset="Quick", pace=pace)
    await sim.pass_time(13 * HOUR if pace == "day" else 3 * HOUR)
    for command in ("games", "board", "table nudge", "table skip", "table pause", "table resume", "leave"):
        await ben.command(command)
    await sim.pass_time(DAY / 2 if pace == "day" else HOUR)

    end = await Autopilot(sim, hints=0.7, wanders=0.5, undoes=0.1).play_out([ann, ben], idle_seconds=HOUR)

    await browse(ann, await ann.command("stats"))
    await browse(ann, end)

    assert english_or_cut() == []


async def test_an_event(english_or_cut, sim, people):
    organizer = add_admin(sim)
    crowd = EventCrowd(sim, people[:4], away=people[3:4])
    event_id = await post_event(organizer, "monster", preset="Quick", rounds=2)
    await crowd.sign_up(event_id)
    await organizer.command("event", game="monster", start="?")
    await browse(organizer, await organizer.command("event", game="monster", start="? UTC"))

    while (event := await sim.host.tournaments.read(event_id)).is_open:
        await crowd.step(event)

    for post in sim.messages():
        await browse(organizer, post)

    assert english_or_cut() == []


async def test_the_house_rules(english_or_cut, sim, ann, monkeypatch):
    monkeypatch.setattr("bot.host.house_rules.trials.GAMES_WANTED", 2)
    admin = add_admin(sim)

    await browse(admin, await admin.command("houserules panel"), each_kind=4)
    for rules in ("table", "monster", "abominations"):
        sheet = await admin.command("houserules panel", rules=rules)
        steps = [f"open:{key}" for key in declared(STANDARDS[rules])] + ["resetall:"]
        steps += [
            f"{step}:{each.key}" for each in groups_of(STANDARDS[rules]) for step in ("group", "asknumbers")
        ]
        for step in steps:
            await admin.send_id(f"{Id.EDIT}:{rules}:{step}", on=sheet)
    for rule in RULES:
        await admin.command("houserules set", rule=rule, value="?")
    await browse(admin, await offer_file(admin, "[monster]\nrounds = 3"))
    await offer_file(admin, "[monster]\nrounds = 99\nrunds = 1\n[x]")
    await admin.command("houserules set", rule="monster.rounds", value="99")
    await ann.command("abominations")
    await browse(ann, sim.messages()[-1])

    assert english_or_cut() == []
