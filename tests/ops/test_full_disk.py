"""A data folder on a small disk of its own, which only its server and this test can see."""

import errno
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.clients import seated
from tests.support.servers import REFEREE, Server
from tests.support.waiting import until

APART = ["/usr/bin/unshare", "--map-root-user", "--mount"]
MOUNT = '/bin/mount -t tmpfs -o size=24m small "$0" && exec "$@"'


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_on_a_full_disk_tables_are_listed_and_deleted_and_play_goes_on(tmp_path, store):
    if not Path(APART[0]).exists() or subprocess.run([*APART, "true"]).returncode:
        pytest.skip("this system lets no user mount a disk")
    (tmp_path / "data").mkdir()
    command = [*APART, "/bin/sh", "-c", MOUNT, tmp_path / "data", *REFEREE]
    with Server(tmp_path, store, ["--one-process"], command=command) as server:
        (ann, _), (cy, _) = seated(server), seated(server)
        disk = Path(f"/proc/{server.process.pid}/root{server.data}")
        with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
            (disk / "holiday films").write_bytes(bytes(24 * 2**20))

        def is_refused():
            return ann.request("POST", "/tables", {"game": "tornado-rex"}).status_code == 503

        until(is_refused)
        listed = until(lambda: ann.request("GET", "/me/tables").json().get("tables"))
        assert ann.code in [table["code"] for table in listed]
        for table in listed:
            assert ann.request("DELETE", f"/tables/{table['code']}").status_code == 204
        assert ann.get("/me/tables") == {"tables": []}
        assert cy.command("pause")["status"] == "paused"
        assert not is_refused()
