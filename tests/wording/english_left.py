"""A pytest plugin that lists the English that any test's messages would keep in another language.

scripts/uv run --all-extras pytest -p tests.wording.english_left tests/e2e/test_lobby.py
"""

from cogs.ui import pages
from tests.wording.made_up import MADE_UP, english_in

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Pip", "Igor")
_left = {}


def pytest_configure():
    words = pages.Drawn.words

    def noting(drawn):
        for line in "\n".join(map(MADE_UP, texts_of(drawn.page))).splitlines():
            if english := english_in(line, NAMES):
                _left.setdefault(" ".join(english), line)
        return words(drawn)

    pages.Drawn.words = noting


def texts_of(page):
    texts = [page.text]
    for control in (control for row in page.rows for control in row):
        texts += [getattr(control, name, None) for name in ("label", "placeholder")]
        texts += [
            each for option in getattr(control, "options", ()) for each in (option.label, option.description)
        ]
    for embed in page.embeds:
        texts += [
            embed.title,
            embed.description,
            *(each for field in embed.fields for each in (field.name, field.value)),
        ]
    return filter(None, texts)


def pytest_terminal_summary(terminalreporter):
    terminalreporter.section(f"English left: {len(_left)}")
    for line in _left.values():
        terminalreporter.line(line[:160])
