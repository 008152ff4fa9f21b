"""What an admin was shown in their own language is understood when it comes back."""

import pytest

from bot.host.house_rules.kinds import Names, Time
from bot.host.house_rules.reading import RULES
from bot.host.house_rules.server import rules_of
from bot.host.people.time_zones import find_place, label_of, places_like
from bot.wording import Language, say
from cogs.commands.house_rules.setting import find_rule
from tests.e2e.admins import add_admin, exported, offer_file
from tests.wording.made_up import english_in, made_up

pytestmark = pytest.mark.standard

GERMAN = Language("de")


@pytest.fixture(autouse=True)
def _in_a_made_up_language(monkeypatch):
    monkeypatch.setattr(Language, "forms_of", lambda self, message: [made_up(message.english)])


@pytest.fixture
def ada(sim):
    sim.locale = "de"
    return add_admin(sim)


async def names_suggested(member, command, option, typed, **filled):
    return [
        each["name"]
        for each in await member.actor.autocomplete(member.channel, command, option, typed, **filled)
    ]


def test_every_rule_and_value_is_read_as_it_was_shown():
    for key, rule in RULES.items():
        kind = rule.kind
        values = [
            rule.standard,
            *kind.every_value[:30],
            *([tuple(kind.names)] if isinstance(kind, Names) else []),
        ]
        for value in ["today", "none"] if isinstance(kind, Time) else values:
            assert rule.read(GERMAN(kind.words(value)), language=GERMAN) == value, key
        assert RULES[find_rule(GERMAN(rule.title), GERMAN)].title == rule.title


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("de", "2 Stunden", "2h"),
        ("es", "3 días", "3d"),
        ("fr", "1 heure 30 min", "90m"),
        ("pt_BR", "90 segundos", "90s"),
        ("ja", "1時間30分", "90m"),
        ("ja", "2日", "2d"),
        ("de", "15m", "15m"),
    ],
)
def test_a_length_of_time_is_read_in_each_language(code, typed, meant):
    assert RULES["table.turn_time"].read(typed, language=Language(code)) == meant


async def test_suggestions_are_translated_and_their_labels_understood(sim, ada):
    (rule,) = await names_suggested(ada, "houserules set", "rule", made_up("Missed"))
    values = await names_suggested(ada, "houserules set", "value", "", rule=rule)

    answer = await ada.command("houserules set", rule=rule, value=values[1])

    assert english_in(" ".join([rule, *values, answer.text])) == []
    assert (await rules_of(sim.host.store, sim.guild.id)).table.missed_deadline == "wait"


@pytest.mark.parametrize("by_its_label", [True, False])
async def test_a_preset_is_suggested_and_understood_as_it_is_shown(sim, ada, by_its_label):
    (label,) = await names_suggested(ada, "abominations", "preset", made_up("Gentle"))

    await ada.command("abominations", preset=label if by_its_label else made_up("Gentle"))

    assert english_in(label) == []
    assert (
        await sim.host.tables.read(await sim.host.tables.id_in(sim.channel.id))
    ).table.terms.preset == "Gentle"


async def test_a_files_faults_are_translated_and_an_exported_file_is_not(ada):
    unknown = await offer_file(ada, "[monster]\nrunds = 3\nrounds = 99")
    no_die = await offer_file(ada, "[abominations.die]\ndraw = 0\ndig = 0\naward = 0\ngo_mad = 0")

    assert "`monster.runds`" in unknown.text
    assert "`die`" in no_die.text
    assert english_in(unknown.text + no_die.text) == []
    assert "# Rounds: Times through Day" in await exported(ada)


async def test_a_modal_keeps_to_discords_limits(ada, monkeypatch):
    await ada.command("houserules panel", rules="table")
    await ada.press(made_up("Basics"))
    await ada.press(made_up("Turn time"))
    monkeypatch.setattr(Language, "forms_of", lambda self, message: ["x" * 50])
    await ada.press(made_up("Type a value"))

    assert ada.last.modal["title"] == ada.last.modal["components"][1]["label"] == "x" * 44 + "…"


def test_a_figure_has_its_languages_decimal_point(monkeypatch):
    monkeypatch.setattr(Language, "forms_of", lambda self, message: [","] if message.english == "." else None)

    assert GERMAN(say("{turns:.1f} turns.", turns=7.25)) == "7,2 turns."


async def test_places_are_suggested_and_found_by_their_local_names(sim, ada):
    (label, *_) = await names_suggested(ada, "settings", "time_zone", "Österr")
    now = sim.host.world.now()

    assert "Österreich" in label
    assert find_place(label, now).zone == "Europe/Vienna"
    assert [find_place(each, now).zone for each in ("Moskau", "Alemania", "ロンドン")] == [
        "Europe/Moscow",
        "Europe/Berlin",
        "Europe/London",
    ]
    assert label_of(places_like("東京", now)[0], Language("ja")) == "東京, 日本"
