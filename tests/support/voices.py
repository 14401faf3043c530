"""The real voice, fetched by the real command. After the first time it comes from a cache."""

from tests.support.servers import run_here


def install_voice(folder):
    done = run_here("voice", "--data", folder)
    assert done.returncode == 0, done.stderr
    return folder / "voices"
