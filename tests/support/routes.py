"""The API's routes in this process, on a store in memory. Nothing runs in the background."""

from pathlib import Path

import requests

from referee.api.app import create_app
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from tests.support.clients import Caller


class _ToTheApp(requests.adapters.BaseAdapter):
    def __init__(self, app):
        self._client = app.test_client(use_cookies=False)

    def send(self, request, **_):
        given = self._client.open(
            request.url, method=request.method, headers=dict(request.headers), data=request.body
        )
        response = requests.Response()
        response.status_code, response._content = given.status_code, given.data
        response.headers.update(given.headers)
        response.encoding, response.request = "utf-8", request
        return response

    def close(self):
        pass


class Routes:
    """It hands out callers as a `Server` does."""

    url = "http://localhost"

    def __init__(self, **settings):
        self.app = create_app(Referee(SqliteStore(Path(":memory:")), Settings(**settings)))

    def caller(self, token=None):
        caller = Caller(self.url, token)
        caller.http.adapters.clear()
        caller.http.mount(self.url, _ToTheApp(self.app))
        return caller
