"""What a browser may keep of the page, and for how long."""

import re

import pytest

from tests.support.servers import ALONE, Server, copy_source

FOR_GOOD = "max-age=31536000, immutable"


def files_of(page):
    return re.search(r'src="(/v/\w+)/main\.js"', page)[1]


@pytest.fixture
def client(routes):
    return routes.app.test_client()


@pytest.mark.parametrize(
    ("address", "caching"),
    [
        ("{files}/main.js", FOR_GOOD),
        ("{files}/locales/es/table.json", FOR_GOOD),
        ("{files}/games/tornado-rex/style.css", FOR_GOOD),
        ("/", "no-cache"),
        ("/main.js", "no-cache"),
        ("/v/earlier/main.js", "no-cache"),
        ("{files}/index.html", "no-cache"),
        ("{files}/manifest.webmanifest", "no-cache"),
    ],
)
def test_only_this_versions_files_are_kept_for_good(client, address, caching):
    reply = client.get(address.format(files=files_of(client.get("/").text)))
    assert (reply.status_code, reply.headers["Cache-Control"]) == (200, caching)


@pytest.mark.parametrize(
    ("rest", "there"),
    [("", "/"), ("api/v1/games?x=1", "/api/v1/games?x=1"), ("%5Cfar.test", "/%5Cfar.test")],
)
def test_any_other_address_beside_them_leads_back_to_this_site(client, rest, there):
    reply = client.post(f"/v/earlier/{rest}")
    assert (reply.status_code, reply.location) == (307, there)


def test_a_file_that_is_edited_belongs_to_the_next_version(tmp_path):
    copy_source(tmp_path)
    sdk = tmp_path / "pwa/sdk.js"
    with Server(tmp_path, "sqlite", ALONE, cwd=tmp_path) as server:

        def get(address):
            return server.caller().http.get(server.url + address).text

        first, unedited = files_of(get("/")), sdk.read_text()
        sdk.write_text("// Edited")
        assert get(f"{first}/sdk.js") == unedited
        server.stop()
        server.start()
        second = files_of(get("/"))
        assert (second != first, get(f"{second}/sdk.js")) == (True, "// Edited")
