"""What can be wrong with one translation."""

import re
from string import Formatter

from bot.wording.languages import GENDER
from bot.wording.text import NOUN

COMMAND_WORD = re.compile(r"[-_\w]{1,32}")
DESCRIPTION_LIMIT = 100
_MOST_LETTERS = re.compile(r"at most (\d+) letters")
_TYPED = re.compile(r"`[^`]*`")


def faults_of_message(message, forms, passed=frozenset()):
    """`passed` names the arguments that every call gives, some of them only for their gender."""
    english = message.plural or message.english
    needed = _shown(english) & _shown(message.english) - {"count"}
    allowed = _shown(english) | _shown(message.english) | passed | ({"count"} if message.plural else set())
    for form in forms:
        try:
            fields = [(name, spec) for _, name, spec, _ in Formatter().parse(form) if name is not None]
        except ValueError as error:
            yield str(error)
            return
        if unknown := {name for name, _ in fields} - allowed:
            yield f"has no argument {sorted(unknown)}"
        if missing := needed - _shown(form):
            yield f"leaves out {sorted(missing)}"
        if any("=" in spec and not re.search(r"(^|\|)\*=", spec) for _, spec in fields):
            yield "chooses by gender, with no choice for *"
        if GENDER.match(form) and message.context != NOUN:
            yield "has a gender, but is no noun"
        if form.count("**") % 2 != english.count("**") % 2:
            yield "leaves bold type open"
        if sorted(_TYPED.findall(form)) != sorted(_TYPED.findall(english)):
            yield "changes what is to be typed"
        most = _MOST_LETTERS.search(message.context or "")
        if most and len(re.sub(r"\{.*?\}", "0", form)) > int(most[1]):
            yield f"has more than {most[1]} letters"
    if forms and "count" in _shown(english) - _shown(forms[-1]):
        yield "leaves out ['count']"


def faults_of_command_word(context, words):
    if context and not (COMMAND_WORD.fullmatch(words) and words == words.lower()):
        yield "must be one lowercase word of at most 32 letters"
    if len(words) > DESCRIPTION_LIMIT:
        yield f"has more than {DESCRIPTION_LIMIT} letters"


def _shown(template):
    return {name for _, name, spec, _ in Formatter().parse(template) if name and "=" not in spec}
