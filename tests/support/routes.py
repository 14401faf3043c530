"""The API's routes in this process, with nothing running in the background."""

import requests

from referee.api.app import create_app
from referee.services import Referee
from referee.settings import Settings
from referee.storage.opening import SQLITE_FILE
from referee.storage.sqlite_store import IN_MEMORY, SqliteStore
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

    def __init__(self, data=None, **settings):
        """Without a `data` folder, the store is in memory."""
        store = SqliteStore(data / SQLITE_FILE if data else IN_MEMORY)
        self.app = create_app(Referee(store, Settings(**settings)))

    def caller(self, token=None):
        caller = Caller(self.url, token)
        caller.http.adapters.clear()
        caller.http.mount(self.url, _ToTheApp(self.app))
        return caller
