"""Just enough of Discord's API and gateway, on loopback, for the real client to log in to."""

import asyncio
import re
import threading

from aiohttp import web

from cogs.ui.access import NEEDED

TOKEN = "not-a.real-token.for_the_loopback_only"
APPLICATION_ID = 1_200_000_000_000_000_001
USER = {"id": str(APPLICATION_ID), "username": "Igor", "discriminator": "0042", "avatar": None, "bot": True}


def server(number, name="The Lab", permissions=NEEDED.value):
    return {"id": str(number), "name": name, "permissions": str(permissions)}


class LoopbackDiscord:
    def __init__(self):
        self.requests, self.identified, self.commands = [], [], []
        self.servers, self.application = [server(1)], {}
        self.logins_left = 1000
        self.status = None  # If set, the answer to every request.
        self.hangs_up_with = None
        self.handlers = {}  # By method and the path's pattern: a coroutine that is given the request.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)

    def __enter__(self):
        app = web.Application()
        app.add_routes([web.route("*", "/api/{path:.*}", self._api), web.get("/", self._gateway)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        self._thread.start()
        self._wait_for(self._runner.setup())
        self._wait_for(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        port = self._runner.addresses[0][1]
        self.api, self.gateway = f"http://127.0.0.1:{port}/api", f"ws://127.0.0.1:{port}/"
        return self

    def __exit__(self, *_):
        self.go_away()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def go_away(self):
        self._wait_for(self._runner.cleanup())

    @property
    def registrations(self):
        return sum(method == "PUT" for method, _ in self.requests)

    def _wait_for(self, work):
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _api(self, request):
        path = request.match_info["path"]
        self.requests.append((request.method, path))
        if status := self.status or (request.headers["Authorization"] != f"Bot {TOKEN}" and 401):
            return answer({"message": "No", "code": 0}, status)
        for pattern, handle in self.handlers.items():
            if re.fullmatch(pattern, f"{request.method} {path}"):
                return await handle(request)
        if request.method == "PUT":
            own = {"id": "5", "application_id": USER["id"], "version": "1"}
            self.commands = [_without_blanks(each) | own for each in await request.json()]
        after, limit = int(request.query.get("after", 0)), int(request.query.get("limit", 200))
        logins = {"total": 1000, "remaining": self.logins_left, "reset_after": 600_000, "max_concurrency": 1}
        application = {
            "id": USER["id"],
            "name": "Igor",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": USER,
            "verify_key": "",
        }
        answers = {
            "users/@me": USER,
            "oauth2/applications/@me": application | self.application,
            "gateway/bot": {"url": self.gateway, "shards": 1, "session_start_limit": logins},
            "users/@me/guilds": [each for each in self.servers if int(each["id"]) > after][:limit],
            f"applications/{APPLICATION_ID}/commands": self.commands,
        }
        return answer(answers[path])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 3_600_000}})
        async for message in socket:
            if (payload := message.json())["op"] != 2:
                continue
            self.identified.append(shard := payload["d"]["shard"])
            if self.hangs_up_with:
                await socket.close(code=self.hangs_up_with)
                return socket
            ready = {"user": USER, "guilds": [], "session_id": "1", "resume_gateway_url": self.gateway}
            await socket.send_json({"op": 0, "s": 1, "t": "READY", "d": ready | {"shard": shard}})
        return socket


def answer(data, status=200, headers=None):
    response = web.json_response(data, status=status, headers=headers)
    # discord.py takes it for text if a charset follows.
    response.headers["Content-Type"] = "application/json"
    return response


def invalid_body(path, code, message="Not like that."):
    errors = {"_errors": [{"code": code, "message": message}]}
    for key in reversed(path.split(".")):
        errors = {key: errors}
    return answer({"code": 50035, "message": "Invalid Form Body", "errors": errors}, 400)


def _without_blanks(value):
    """Discord leaves out what is false or empty."""
    if isinstance(value, dict):
        return {key: _without_blanks(each) for key, each in value.items() if each is not False and each != []}
    return [_without_blanks(each) for each in value] if isinstance(value, list) else value
