from PIL import Image

from render.kit.prompt import HEIGHT, MARGIN, Prompt, with_prompt

PICTURE = Image.effect_noise((1080, 200), 60).convert("RGB")


def foot(prompt):
    return with_prompt(PICTURE, prompt).crop((0, 210, 1080, 200 + HEIGHT))


def test_a_prompt_goes_under_the_picture_and_covers_none_of_it():
    prompted = with_prompt(PICTURE, Prompt("Take a card"))
    assert prompted.size == (1080, 200 + HEIGHT)
    assert prompted.crop((0, 0, 1080, 200)) == PICTURE
    assert foot(Prompt("Take a card")) != foot(Prompt("Take a tile"))


def test_with_nothing_to_ask_the_picture_is_no_taller():
    assert with_prompt(PICTURE, None) is PICTURE


def test_a_warning_stands_out_in_gray_too():
    usual, warning = (foot(Prompt("Pass?", each)).convert("L").getpixel((0, 0)) for each in (False, True))
    assert usual - warning > 100


def test_a_long_prompt_keeps_off_the_edge():
    assert len(foot(Prompt("Pick a tile " * 9)).crop((0, 0, MARGIN - 4, HEIGHT - 10)).getcolors()) == 1
