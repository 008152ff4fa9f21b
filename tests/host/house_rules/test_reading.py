import re
import tomllib

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.games.abominations import rules as abominations
from bot.games.monster import rules as monster
from bot.host.house_rules.declaration import STANDARDS
from bot.host.house_rules.reading import MOST_BYTES, RULES, read
from bot.host.house_rules.table_rules import TableRules
from bot.host.house_rules.tidying import BadRules
from bot.host.house_rules.writing import write
from tests.host.house_rules.any_file import any_sections

CLEAN = """\
# Friday's rules
[monster]
rounds = 3
lights_out = true
whole_monster = "wins_at_once"
amount = { mummy = [2, 4, 8, 12, 16] }

[abominations]
hand_limit = 4
colors = 5
steal = "off"
die = { steal = 2, go_mad = 0 }

[table]
turn_time = "12h"
channels = [11, 22]
starter_role = 33
"""
MEANT = {
    "monster": replace(
        STANDARDS["monster"],
        rounds=3,
        lights_out=True,
        whole_monster="wins_at_once",
        amount=monster.Amount(mummy=(2, 4, 8, 12, 16)),
    ),
    "abominations": replace(
        STANDARDS["abominations"],
        hand_limit=4,
        colors=5,
        steal="off",
        die=abominations.Die(steal=2, go_mad=0),
    ),
    "table": TableRules(turn_time="12h", channels=(11, 22), starter_role=33),
}
DIE = "die = { steal = 2, go_mad = 0 }"


def refusal(text):
    with pytest.raises(BadRules) as caught:
        read(text if isinstance(text, bytes) else text.encode())
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_is_read_however_it_was_saved(encoding):
    assert read(CLEAN.replace("'", "’").replace("\n", "\r\n").encode(encoding)) == MEANT


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("hand_limit", "hand-limit"),
        ("hand_limit", "Hand limit"),
        ("hand_limit", "handLimit"),
        ("hand_limit", "hand\\_limit"),
        ("hand_limit", "hand–limit"),
        ("hand_limit", '"hand_limit"'),
        ("colors", "Colours"),
        ("rounds = 3", 'rounds = "3"'),
        ("rounds = 3", "rounds=3.0"),
        ("rounds = 3", "rounds = 03"),
        ("rounds = 3", "rounds = ３"),
        ("rounds = 3", "rounds: 3"),
        ("rounds = 3", "rounds = 3,"),
        ("rounds = 3", "rounds = 3;"),
        ("rounds = 3", "rounds = 3. "),
        ("rounds = 3", "- rounds = 3"),
        ("rounds = 3", "rounds = 3 # Ann's \"idea [[[[[[[["),
        ("rounds = 3", "rounds = 3 // longer"),
        ("rounds = 3", "; rounds = 1\nrounds = 3"),
        ("rounds = 3", "rounds = 3\nRounds = '3'"),
        ("true", "yes"),
        ("true", "On"),
        ("true", '"True"'),
        ("true", "1"),
        ('"wins_at_once"', "Wins at once"),
        ('"wins_at_once"', '"Win at once, by Day too"'),
        ('"wins_at_once"', "“wins-at-once”"),
        ('"wins_at_once"', "„wins_at_once“"),
        ('"wins_at_once"', '"wins_at_once'),
        ('"wins_at_once"', '"wins_at_once".'),
        ('"wins_at_once"', '"""wins_at_once"""'),
        ('"off"', "off"),
        ('"off"', "false"),
        ('"12h"', "12 hours"),
        ('"12h"', '"720 Min"'),
        ('"12h"', "0.5 days"),
        ('"12h"', "11h 60m"),
        ("[2, 4, 8, 12, 16]", "[2 4 8 12 16]"),
        ("[2, 4, 8, 12, 16]", '"2, 4, 8, 12, 16"'),
        ("[2, 4, 8, 12, 16]", '[\n"2", 4, # more\n8, 12, 16,\n]'),
        ("amount = { mummy = [2, 4, 8, 12, 16] }", "amount.mummy = 2, 4, 8, 12, 16"),
        (DIE, "die = {\n  steal = 2,\n  go_mad = 0,\n}"),
        (DIE, "die = {\n  steal: 2\n  Go Mad: 0\n}"),
        (DIE, "[abominations.die]\nsteal = 2\ngo_mad = 0"),
        (DIE, "die.steal = 2\n[abominations]\ndie . go-mad = 0"),
        ("[11, 22]", "<#22> <#11>"),
        ("[11, 22]", '["11", "22", "11"]'),
        ("= 33", "= <@&33>"),
        ("[table]", "[ Table ]"),
        ("[table]", "[[table]]"),
        (" ", "\u00a0"),
        (" ", "\t"),
        ("=", "\u200b=\u200e"),
        ('"', "&quot;"),
        ('"', "'"),
        ("\n", "\n> "),
        ("\n", "  \n\n    "),
        (CLEAN, CLEAN.upper()),
        (CLEAN, f"```toml\n{CLEAN}```"),
        (CLEAN, CLEAN.strip() + "\x1a"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_what_people_type_gives_the_same_as_a_clean_file(clean, typed):
    assert clean in CLEAN
    assert read(CLEAN.replace(clean, typed).encode()) == MEANT


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("90s", "90s"),
        ("15m", "15m"),
        ("2d", "2d"),
        ("48 hours", "2d"),
        ("1 day", "24h"),
        ("1 week", "7d"),
        ("1 hour and 30 minutes", "90m"),
        ("None", "none"),
        ("no deadline", "none"),
    ],
)
def test_a_turn_time_has_one_spelling(typed, canonical):
    assert read(f"[table]\nturn_time = {typed}".encode())["table"].turn_time == canonical


def test_only_the_tables_of_the_file_are_given_and_keys_left_out_are_standard():
    assert read(b"[monster]") == {"monster": STANDARDS["monster"]}
    assert read(b"") == {}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[monster]\nround = 3", ["Line 2", "`monster.round`", "nearest is `rounds`", "from 1 to 4"]),
        ("[abominations]\nhand_size = 3", ["`abominations.hand_size`", "nearest is `hand_"]),
        ("[abominations]\nturn_limit = 9", ["nearest is `max_turns`"]),
        ("[abominations]\ndie = { steel = 2 }", ["`abominations.die.steel`", "nearest is `die.steal`"]),
        ("[table]\ncolors = 3", ["nearest is `colors` under `[abominations]`"]),
        ("[table]\nprefix = 3", ["`table.prefix`", "nor one like it"]),
        ("[music]\nloud = 3", ["`music`. The tables are"]),
        ("rounds = 3", ["nearest is `rounds` under `[monster]`"]),
        ("[monsters]\nrounds = 3", ["Line 1", "`monsters`", "nearest is `monster`"]),
        ("[monster]\nrounds = 5", ["`monster.rounds`", "from 1 to 4", "not `5`"]),
        ("[monster]\nstart = legs", ["`monster.start`", '"flip" or "head"']),
        ("[monster]\nrounds =", ["`monster.rounds` has no value"]),
        ("[monster]\nrounds = 3\nROUNDS = 4", ["Line 3", "already given a different value"]),
        ("[monster]\nmost.robot = [9]", ["2 whole numbers, each from 0 to 30"]),
        ("[monster]\nmost = 3", ["`robot`, `dryad`"]),
        ("[monster]\nmost.robot = [9, 4\nrounds = 2", ["Line 2", "never closed"]),
        ("[abominations]\ndie = { dig = 1, dig = 2 }", ["`abominations.die`", "each key only once"]),
        ("[abominations]\ndie = {draw=0, dig=0, award=0, go_mad=0}", ["`die`", "not steal"]),
        ("Our rules\n[monster]", ["Line 1", "`our rules`"]),
    ],
)
def test_a_mistake_refuses_the_whole_file_and_is_named(text, words):
    message = refusal(text)
    assert [each for each in words if each not in message] == [], message


@pytest.mark.parametrize(
    "line",
    [
        "monster.rounds = 2.5",
        "monster.rounds = 2,0",
        "monster.rounds = 2.000",
        "monster.rounds = true",
        "monster.rounds = -2",
        "monster.rounds = [2]",
        "monster.rounds = 2; hand_size = 4",
        "monster.rounds = { a = 2 }",
        "monster.rounds = " + "9" * 5000,
        "monster.lights_out = 2",
        "monster.most.robot = [[9], [4]]",
        "monster.most.robot = [9, '', 4]",
        "abominations.steal = true",
        "table.turn_time = 90",
        "table.turn_time = ''",
        "table.turn_time = 29s",
        "table.turn_time = 8d",
        "table.turn_time = -2h",
        "table.turn_time = 1,5h",
        "table.turn_time = 1 month",
        "table.channels = [general]",
        f"table.channels = {list(range(1, 27))}",
        "table.starter_role = 1.2e18",
        f"table.starter_role = {2**63}",
    ],
    ids=lambda line: line[:40],
)
def test_a_doubtful_value_is_never_guessed_at(line):
    assert f"`{line.split()[0]}` must be" in refusal(line)


def test_several_mistakes_are_named_at_once_but_a_misnamed_table_only_once():
    message = refusal("[monstr]\na = 1\nb = 2\n[monster]\nrounds = 9\nhand_size = 9")
    assert re.findall(r"^Line (\d)", message, re.MULTILINE) == ["1", "5", "6"]
    assert len(refusal("".join(f"{'k' * 300}{n} = 1\n" for n in range(100)))) < 1800


def test_what_was_typed_stays_text_in_a_refusal():
    assert "`monster.@everyone **x**`" in refusal("[monster]\n@everyone `**x**`\x1b = 1")


def test_a_file_over_64_kb_is_refused():
    fits = CLEAN.encode().ljust(MOST_BYTES, b"#")
    assert read(fits) == MEANT
    assert "over 64 kB" in refusal(fits + b"#")


@pytest.mark.parametrize(
    "text", ["a = " + "[" * 30000, "a = " + "{a=" * 20000, "a." * 30000 + "a = 1"], ids=len
)
def test_a_deeply_nested_file_is_refused(text):
    assert refusal(text) == "Line 1 is nested far too deeply to be house rules."


@pytest.mark.parametrize("start", [b"{\\rtf1\\ansi", b"PK\x03\x04", b"\x89PNG\r\n"])
def test_a_file_that_is_not_plain_text_is_called_that(start):
    assert "plain text" in refusal(start + CLEAN.encode())


PIECES = [
    "[monster]",
    "rounds",
    "most",
    "robot",
    "table.turn_time",
    "3",
    "h",
    *"[]{}=:,.\"'#\\ \n\n<>`;",
]


@settings(max_examples=200, deadline=None, database=None)
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda pieces: "".join(pieces).encode()))
def test_anything_at_all_is_either_read_or_refused(data):
    try:
        sections = read(data)
    except BadRules:
        return
    assert read(write(sections).encode()) == sections


@settings(max_examples=25, deadline=None, database=None)
@given(any_sections)
def test_whatever_is_written_is_strict_toml_and_reads_back_the_same(sections):
    text = write(sections)
    assert read(text.encode()) == sections
    assert msgspec.convert(tomllib.loads(text)["monster"], type(STANDARDS["monster"])) == sections["monster"]


def test_a_written_file_explains_every_rule_in_ascii():
    text = write(STANDARDS)
    assert text.isascii()
    assert all(
        f"# {rule.title}: {rule.meaning}\n# Must be {rule.kind.allowed}." in text for rule in RULES.values()
    )


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_value_can_be_typed_just_as_the_panel_shows_it(rule):
    for value in {rule.standard, *rule.kind.every_value}:
        assert rule.read(rule.kind.words(value)) == value
