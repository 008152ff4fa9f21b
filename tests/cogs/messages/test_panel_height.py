from bot.wording import say
from cogs.messages.panel_height import tallest_that_fits
from cogs.ui.pages import button
from cogs.ui.phrases import paragraph
from tests.wording.made_up import MADE_UP


def test_a_tip_gives_way_only_in_a_language_whose_buttons_wrap():
    question, tip = say("Pick a tile to play."), say("Tiles join end to end.")
    rows = [[button(say("From the deck"), f"{row}{n}") for n in range(2)] for row in range(4)]

    words = tallest_that_fits([paragraph(question, tip), question], rows, picture_height=262)

    assert words == paragraph(question, tip)
    assert MADE_UP(words) == MADE_UP(question)
