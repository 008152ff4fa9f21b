import logging

from bot.cli.logs import SecretHidingFormatter


def line(message, name="bot", error=None, secrets=()):
    fields = {
        "msg": message,
        "name": name,
        "levelname": "ERROR",
        "exc_info": error and (type(error), error, None),
    }
    return SecretHidingFormatter(secrets).format(logging.makeLogRecord(fields)).split(" ", 2)[2]


def test_passwords_and_tokens_are_blotted_out():
    assert line("no open-sesame here", secrets=["open-sesame"]) == "ERROR no [hidden] here"
    assert (
        line("postgresql://igor:igor@db/igor", secrets=["igor"]) == "ERROR postgresql://igor:[hidden]@db/igor"
    )
    assert line("POST /interactions/5/aW5-_0/callback") == "ERROR POST /interactions/5/[hidden]/callback"


def test_a_dropped_gateway_takes_one_line():
    said = line("Attempting a reconnect", "discord.shard", ConnectionResetError("100% gone"))

    assert said == "ERROR Attempting a reconnect (100% gone)"
