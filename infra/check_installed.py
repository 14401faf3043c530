"""Puts some other installation of Referee through an evening.

python -m infra.check_installed COMMAND...
"""

import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.clients import new_id, seated
from tests.support.gadgets import endings, give_go_ahead, table_with_gadget
from tests.support.mqtt import Listener, Mosquitto
from tests.support.receivers import Receiver
from tests.support.servers import Server, environment
from tests.support.waiting import until


def play_over_a_socket(server: Server) -> None:
    """Against a bot, so timers run too. The server is killed on the way."""
    (host,) = seated(server, 1, rex="simulated", trail=8, bot_ms=50, start=False)
    host.seat_bot()
    before = host.command("start")
    server.kill_everything()
    server.start()
    assert host.view(at=before["seq"])["head"] == before["head"]
    answered = set()
    with host.live() as socket:
        while not (view := socket.view())["winners"]:
            for prompt in view["prompts"]:
                if not prompt["optional"] and prompt["id"] not in answered:
                    answered.add(prompt["id"])
                    answer = {"prompt": prompt["id"], "value": prompt["default"]}
                    socket.send({"id": new_id(), "type": "answer", **answer})
    assert answered


def start_every_game(server: Server) -> None:
    for game in server.caller().get("/games")["games"]:
        host, _ = seated(server, 2, game["id"], **game["offline"])
        assert host.view()["status"] == "playing"
        drawings = host.http.get(f"{server.url}/games/{game['id']}/index.js")
        assert drawings.headers["Content-Type"].startswith("text/javascript")


def work_a_gadget(server: Server, listener: Listener) -> str:
    """Gives the URL that it had."""
    with Receiver() as relay:
        host, _, _ = table_with_gadget(server, trigger={"url": relay.url}, reports=False)
        give_go_ahead(host)
        assert until(lambda: endings(host)) == ["sent"]
        assert len(relay.arrivals) == 1
    listener.wait_for(f"referee/{host.code}/event/game.started")
    return relay.url


def main(command: list[str], folder: Path) -> None:
    def run(*words: object) -> str:
        return subprocess.check_output(
            [*command, *map(str, words)], cwd=folder, env=environment(), text=True
        )

    with Mosquitto(folder) as broker, Listener(broker) as listener:
        settings = {"REFEREE_WEBHOOK_ALLOW_LOOPBACK": "1", "REFEREE_MQTT": broker.url}
        server = Server(folder, env=settings, command=command, cwd=folder)
        server.patience = 240  # Wine is slow to start.
        with server:
            try:
                play_over_a_socket(server)
                start_every_game(server)
                work_a_gadget(server, listener)
                assert "6 table(s)" in run("backup", "night.backup", "--data", server.data)
                run("restore", "night.backup", "--data", "restored")
                server.process.send_signal(signal.SIGINT)
                assert server.process.wait(60) == 0
                assert "Traceback" not in server.output
            finally:
                print(server.output[server.output.find("Referee is ready") :])
    print("It played, came back from a kill, worked a gadget, backed up and stopped cleanly.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1:], Path(scratch))
