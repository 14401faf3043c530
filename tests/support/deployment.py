"""The services of docker-compose.yml as local processes, with its own commands and settings.

Only what a container would keep apart is changed: paths, addresses and ports.
"""

import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import requests
import yaml

from tests.support.servers import ROOT, environment, free_port
from tests.support.waiting import until

_INNERMOST_VARIABLE = re.compile(r"\$\{(\w+)(?::([-+])([^{}]*))?\}")


def compose_services(source=ROOT, **variables):
    def value(found):
        given = variables.get(found[1], "")
        return {None: given, "-": given or found[3], "+": given and found[3]}[found[2]]

    def filled(node):
        if isinstance(node, dict):
            return {key: filled(each) for key, each in node.items()}
        if isinstance(node, list):
            return [filled(each) for each in node]
        while isinstance(node, str) and _INNERMOST_VARIABLE.search(node):
            node = _INNERMOST_VARIABLE.sub(value, node)
        return node

    return filled(yaml.safe_load((source / "docker-compose.yml").read_text())["services"])


class Service:
    def __init__(self, described, local, log, source, env):
        def localised(word):
            for inside, here in local.items():
                word = re.sub(rf"(?<![\w/]){re.escape(inside)}(?!\w)", str(here), word)
            return word

        self.command = [localised(word) for word in shlex.split(described["command"])]
        self._check = [localised(word) for word in described["healthcheck"]["test"][1:]]
        self._log, self._source = log, source
        settings = {name: localised(v) for name, v in described.get("environment", {}).items()}
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        imports = os.pathsep.join(filter(None, [str(source), env.get("PYTHONPATH")]))
        self._env = environment(**env | settings | {"PATH": path, "PYTHONPATH": imports})
        self.process = None

    def start(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self._source,
                env=self._env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    def is_healthy(self):
        done = subprocess.run(self._check, cwd=self._source, env=self._env, capture_output=True)
        return done.returncode == 0

    def children(self):
        return psutil.Process(self.process.pid).children()

    def send(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def kill(self):
        if self.process and self.process.returncode is None:
            self.send(signal.SIGKILL)
            self.process.wait()


class Deployment:
    def __init__(self, folder, webs=1, workers=1, source=ROOT, env=None, **variables):
        services, redis_port = compose_services(source, **variables), free_port()
        self.redis_folder = folder / "tables"
        self.redis_folder.mkdir(parents=True)
        common = {"0.0.0.0": "127.0.0.1", "redis://redis": "redis://127.0.0.1", "6379": redis_port}

        def service(name, number=1, **local):
            log = folder / f"{name}-{number}.log"
            return Service(services[name], common | local, log, source, env or {})

        mounts = (volume.split(":")[:2] for volume in services["redis"]["volumes"])
        paths = {at: (source if "/" in name else folder) / name for name, at in mounts}
        self.redis = service("redis", **paths)
        self.redis.command += ["--bind", "127.0.0.1"]
        self.redis_url = f"redis://127.0.0.1:{redis_port}/0"
        ports = [free_port() for _ in range(webs)]
        self.urls = [f"http://127.0.0.1:{port}" for port in ports]
        self.webs = [service("web", n, **{"8000": port}) for n, port in enumerate(ports, 1)]
        self.workers = [service("worker", n) for n in range(1, workers + 1)]
        self.services = [self.redis, *self.webs, *self.workers]

    def is_ready(self):
        with suppress(requests.RequestException), requests.Session() as http:
            http.trust_env = False
            return all(http.get(f"{url}/readyz", timeout=5).ok for url in self.urls)
        return False

    def kill_all_but_redis(self):
        for service in self.webs + self.workers:
            service.kill()

    def __enter__(self):
        try:
            until(self.redis.start().is_healthy)
            for service in self.services[1:]:
                service.start()
            until(self.is_ready, every=0.1)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for service in self.services:
            service.kill()
