import pytest

from bot.cli.doctor.font_check import check_fonts
from render.kit import fonts

WANTS = {
    "fonts-noto-cjk": ("render.kit.fonts._HOST_FONTS", (), "lettered in English"),
    "fonts-noto-core": ("render.kit.fonts._NOTO_STYLES", (), "Urdu"),
    "libfribidi0": ("PIL.features.check", lambda feature: False, "Arabic, Hebrew, Hindi"),
}


@pytest.mark.parametrize("package", WANTS)
def test_it_says_what_to_install_and_what_is_lost_meanwhile(igor, monkeypatch, package):
    target, absent, loss = WANTS[package]
    monkeypatch.setattr(target, absent)

    words = " ".join(igor("doctor").out.split())

    assert f"apt install {package}" in words
    assert loss in words


def test_a_host_that_has_them_all_is_told_to_install_nothing():
    if not (fonts.face_for("山") and fonts.face_for("ኣ")):
        pytest.skip("needs Noto: apt install fonts-noto-cjk fonts-noto-core")

    assert len(list(check_fonts())) == 1
