"""Plays in the image, as its own user and on its own data folder. `infra/check-image` runs this.

python -m infra.check_image COMMAND...
"""

import sys
import tempfile
from pathlib import Path

from infra.check_installed import play_over_a_socket, start_every_game
from tests.support.servers import Server

# The image names its own data folder, and this machine's paths mean nothing in it.
_SERVE = 'for port; do :; done; exec referee serve --host 127.0.0.1 --port "$port"'

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch), command=[*sys.argv[1:], "sh", "-c", _SERVE]) as server,
    ):
        assert "Store: SQLite in /data" in server.output, server.output
        play_over_a_socket(server)
        start_every_game(server)
    print("The image built, played a game to its end through a kill, and started every game.")
