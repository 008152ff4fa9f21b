from bot.wording import ENGLISH
from cogs.messages.one_screen import MORE, ROOM, fitted, height_of

CALL = "<@123456789012345678>, your turn!\n⏳ Time is up <t:1767312388:R>."


def plays(count):
    return [f"Igor played the **green Knee** {number}." for number in range(count)]


def test_short_news_is_left_alone_and_longer_news_goes_into_small_print():
    assert fitted(plays(6), CALL, [], ENGLISH) == ("\n".join(plays(6)), False)
    assert fitted(plays(7), CALL, [], ENGLISH) == ("\n".join(f"-# {line}" for line in plays(7)), False)


def test_of_too_much_news_the_latest_stays_and_what_was_done_to_a_person():
    news = ["Igor stole Ann's **Knee**.", *plays(12)]

    words, is_cut = fitted(news, CALL, ["Ann"], ENGLISH)

    assert is_cut
    assert words.splitlines() == [*(f"-# {line}" for line in (news[0], *news[-5:])), MORE]
    assert height_of(f"{words}\n{CALL}") <= ROOM


def test_wide_letters_take_twice_the_room():
    assert height_of("あ" * 30) == 2 * height_of("a" * 30)
