"""Callers that speak the public API, as an outside program would."""

import json
import time
import uuid

import requests
import websocket

# The server closes a connection after thirty idle seconds, which a request could just meet.
LONGEST_IDLE_SECONDS = 20


def new_id():
    return uuid.uuid4().hex


class Caller:
    """One phone. It keeps the token that it is given, and the last table that it made or joined."""

    def __init__(self, url, token=None):
        self.url, self.token, self.code = url, token, None
        self.http = requests.Session()
        self.http.trust_env = False
        self._last_asked = time.monotonic()

    def request(self, method, path, body=None, **more):
        """The raw response. `{table}` in the path stands for this caller's table."""
        path = path.replace("{table}", f"/tables/{self.code}")
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= more.pop("headers", {})
        url = f"{self.url}/api/v1{path}"
        if time.monotonic() - self._last_asked > LONGEST_IDLE_SECONDS:
            self.http.close()
        self._last_asked = time.monotonic()
        return self.http.request(method, url, json=body, headers=headers, timeout=30, **more)

    def get(self, path, **params):
        return self._ok(self.request("GET", path, params=params))

    def post(self, path, body=None):
        return self._ok(self.request("POST", path, body))

    def _ok(self, response):
        assert response.ok, response.text
        return response.json()

    def make(self, game="tornado-rex", **options):
        made = self.post("/tables", {"game": game, "options": options})
        self.code, self.token = made["code"], made["token"]
        return self.code

    def sit(self, name, code=None):
        self.code = code or self.code
        taken = self.post("{table}/seats", {"name": name, "entropy": new_id()})
        self.token = taken["token"]
        return taken["seat"]

    def seat_bot(self, name="Bot"):
        return self.post("{table}/seats", {"name": name, "bot": True})["seat"]

    def view(self, **params):
        return self.get("{table}", **params)

    def try_command(self, kind, **fields):
        return self.request("POST", "{table}/commands", {"id": new_id(), "type": kind, **fields})

    def command(self, kind, **fields):
        return self._ok(self.try_command(kind, **fields))

    def prompt(self):
        """The first prompt that the table is waiting on this caller for, or None."""
        return next((each for each in self.view()["prompts"] if not each["optional"]), None)

    def answer(self, value=None):
        prompt = offer_to_win(self.view()) if value == "won" else self.prompt()
        value = prompt["default"] if value is None else value
        return self.command("answer", prompt=prompt["id"], value=value)

    def history(self):
        entries, after = [], 0
        while after is not None:
            page = self.get("{table}/history", after=after)
            entries, after = entries + page["entries"], page["next"]
        return entries

    def events(self, kind):
        return [e for entry in self.history() for e in entry["events"] if e["type"] == kind]

    def log(self, **params):
        response = self.request("GET", "{table}/log", params=params)
        assert response.ok, response.text
        return response.content

    def live(self, **more):
        return Socket(self, **more)


def next_view(view, frame):
    """As docs/api.md tells an outside program to do it."""
    view = _changed(_changed(view, frame["changes"]), frame.get("own", {}))
    entries = {each["seq"]: each | {"events": [*each["events"]]} for each in frame["entries"]}
    if "news" in frame:
        last = frame["entries"][-1]
        lines = [last["events"][at] for at in frame["news"]]
        view["since_last_tap"] = [
            {"seq": last["seq"], "type": each["type"], "text": each["text"]} for each in lines
        ]
    for seq, at, event in frame.get("secrets", []):
        entries[seq]["events"].insert(at, event)
    return view | {"recent": [*view["recent"], *entries.values()][-4:]}


def _changed(value, change):
    if isinstance(change, list):
        return change[0]
    value = value.copy()
    for name, each in change.items():
        key = int(name) if isinstance(value, list) else name
        value[key] = _changed(value[key], each)
    return value


class Socket:
    def __init__(self, caller, hello=None, **more):
        url = f"ws{caller.url.removeprefix('http')}/api/v1/tables/{caller.code}/live"
        # Decoding each message refuses bad UTF-8 too, and far sooner than the library's own loop.
        self.ws = websocket.create_connection(
            url, timeout=60, http_no_proxy=["*"], skip_utf8_validation=True, **more
        )
        self.send({"token": caller.token} if hello is None else hello)

    def send(self, message):
        self.ws.send(json.dumps(message))

    def receive(self, kind):
        """The next message of that type."""
        while (message := json.loads(self.ws.recv()))["type"] != kind:
            assert message["type"] != "refused", message
        return message

    def view(self, where=lambda view: True):
        while not where(view := self.receive("view")["view"]):
            pass
        return view

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.ws.shutdown()


def seated(server, players=2, game="tornado-rex", start=True, **options):
    """A caller for each player. The first is the host."""
    callers = [server.caller() for _ in range(players)]
    code = callers[0].make(game, **options)
    for number, caller in enumerate(callers, 1):
        caller.sit(f"Player {number}", code)
    if start:
        callers[0].command("start")
    return callers


def take_defaults(callers, moves=10_000):
    """Answer whatever is asked with its default, until nothing is. Returns the last view."""
    for _ in range(moves):
        waiting = set(callers[0].view()["waiting_for"])
        caller = next((each for each in callers if waiting & set(each.view()["you"])), None)
        if caller is None:
            break
        caller.answer()
    return callers[0].view()


def refused(response, status, cause):
    problem = response.json()
    assert response.headers["Content-Type"] == "application/problem+json"
    assert (response.status_code, problem["status"]) == (status, status)
    assert cause in problem["detail"]
    return problem


def offer_to_win(view):
    """With light tracking: "I'm home!", for whoever drew last."""
    offers = (each for each in view["prompts"] if each["key"] == "tr.home")
    return next(
        each for each in offers if each.get("for", each["seat"]) == view["state"]["drawn_by"]
    )
