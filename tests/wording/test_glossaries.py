"""What each language's glossary rules out is in none of its messages."""

import re

import pytest

from bot.wording.languages import MESSAGES, catalog_of

RULED_OUT = [
    pytest.param("de", r"(?i)nudel|schwanz", id="rude parts"),
    pytest.param("de", r"^\d\.$", id="a place that makes its points a decimal"),
    pytest.param("de", r"Moderation", id="Mods"),
    pytest.param("es", r"\b[yo] \**\{(?!count\}|\w+:)", id="y or o before words that may need e or u"),
    pytest.param("ja", r"^(?!CPU|Igor)[A-Za-z]{3,}[!！]?$", id="English lettering"),
    pytest.param("ja", r"\}\**さん", id="an honorific"),
]


@pytest.mark.parametrize(("code", "pattern"), RULED_OUT)
def test_no_translation_has_what_its_glossary_rules_out(code, pattern):
    forms = [form for each in catalog_of(code, MESSAGES).translations.values() for form in each]

    assert [form for form in forms if re.search(pattern, form)] == []
