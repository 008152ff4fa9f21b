"""A language that is made from English: every letter accented, and 40% longer."""

import re
import string

from bot.wording import Language

_ACCENTED = str.maketrans(string.ascii_letters, "áḃçḋéḟğĥíĵķĺṁñóṗɋŕšťúṽŵẍýžÁḂÇḊÉḞĞĤÍĴĶĹṀÑÓṖɊŔŠŤÚṼŴẌÝŽ")
_KEPT = re.compile(r"(\{[^{}]*\}|`[^`]*`)")
# Markup, addresses and the values of a rules file, which are no words, and then any word of plain letters.
_NO_WORDS = re.compile(r'`[^`]*`|<[^<>\s]*>|</[\w ]+:\d+>|\w+://\S+|"[-\w]+"|\b(true|false)\b')
_WORD = re.compile(r"(?<![^\W\d_])[A-Za-z]{2,}(?![^\W\d_])")


def made_up(english):
    pieces, extra = _KEPT.split(english), 0.0

    def longer(word):
        nonlocal extra
        extra += 0.4 * len(word[0])
        added, extra = int(extra), extra % 1
        letters = word[0].rstrip(string.punctuation + " ")
        return (letters + "e" * added + word[0][len(letters) :]).translate(_ACCENTED)

    return "".join(
        piece if place % 2 else re.sub(r"[A-Za-z]+[^\w\n]*", longer, piece)
        for place, piece in enumerate(pieces)
    )


class MadeUp(Language, frozen=True):
    def forms_of(self, message):
        return [made_up(message.plural or message.english)]


MADE_UP = MadeUp("xx")


def english_in(words, names=()):
    """The words that a translation has not touched, bar people's names."""
    return [word for word in _WORD.findall(_NO_WORDS.sub(" ", words)) if word not in names]
