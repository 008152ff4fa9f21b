"""Each language has every message of the code. `python -m scripts.catalogs` adds the new ones to fill in."""

from functools import cache

import pytest

from bot.wording.languages import COMMANDS, MESSAGES, catalog_of
from bot.wording.text import Message
from scripts.catalogs import LANGUAGES, LOCALES, TEMPLATES, read, said
from tests.wording.catalog_faults import faults_of_command_word, faults_of_message


@cache
def in_the_code(domain):
    return messages_in(TEMPLATES[domain]())


def messages_in(catalog):
    return {
        Message(each.id[0], None, each.id[1]) if each.pluralizable else Message(each.id, each.context)
        for each in catalog
        if each.id
    }


@cache
def arguments_passed():
    passed = {}
    for _, message, call in said():
        names = {each.arg for each in call.keywords}
        passed[message] = passed.get(message, names) & names
    return passed


@pytest.mark.parametrize("domain", TEMPLATES)
def test_the_template_lists_the_messages_of_the_code(domain):
    assert messages_in(read(LOCALES / f"{domain}.pot")) == in_the_code(domain)


@pytest.mark.parametrize("domain", TEMPLATES)
@pytest.mark.parametrize("code", LANGUAGES)
def test_a_catalog_has_every_message_and_no_other(code, domain):
    assert set(catalog_of(code, domain).translations) == {
        (each.context, each.english) for each in in_the_code(domain)
    }


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_translation_has_the_arguments_of_its_english(code):
    translations = catalog_of(code, MESSAGES).translations
    assert [
        f"{each.english!r} {fault}"
        for each in in_the_code(MESSAGES)
        for forms in [translations.get((each.context, each.english), ())]
        for fault in faults_of_message(each, forms, arguments_passed().get(each, set()))
    ] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_discord_would_take_the_translated_commands(code):
    translations = catalog_of(code, COMMANDS).translations
    assert [
        f"{english!r} {fault}"
        for (context, english), (words,) in translations.items()
        for fault in faults_of_command_word(context, words)
    ] == []

    places = [(entry, place) for entry in read(LOCALES / f"{COMMANDS}.pot") for place, _ in entry.locations]
    names = [
        (place.rpartition(".")[0], *translations[entry.context, entry.id])
        for entry, place in places
        if entry.context
    ]
    assert sorted(names) == sorted(set(names))


@pytest.mark.parametrize(
    ("message", "forms", "fault"),
    [
        (Message("{name} wins"), ["gewinnt"], "leaves out"),
        (Message("{name} wins"), ["{name} {nom}"], "has no argument"),
        (Message("{name} wins"), ["{name"], "expected"),
        (Message("the {tile}"), ["{tile:f=la}{tile}"], "no choice for *"),
        (Message("a tile", None, "{count} tiles"), ["ein Teil", "Teile"], "leaves out"),
        (Message("Type `/hand`"), ["Tippe `/karten`"], "typed"),
        (Message("NEW", "at most 3 letters"), ["NUEVA"], "more than 3"),
    ],
)
def test_a_faulty_translation_is_noticed(message, forms, fault):
    (found,) = faults_of_message(message, forms)
    assert fault in found
