"""What `referee serve` does twice a second."""

import os
import webbrowser
from contextlib import suppress
from pathlib import Path

from referee.cli import system


def open_if_asked(url: str) -> None:
    if system.enter_was_pressed() and not webbrowser.open(url):
        print(f"No browser would open. Go to {url}", flush=True)


def make_link(link: Path, target: Path) -> bool:
    """In a folder of its own. Says whether that folder is this user's."""
    link.parent.mkdir(mode=0o700, exist_ok=True)
    if link.parent.lstat().st_uid != os.getuid():
        return False
    with suppress(FileExistsError):
        link.symlink_to(target)
    return True


def keep_link(link: Path, target: Path) -> None:
    """Puts it back, if a cleaner of temporary files has taken it."""
    with suppress(OSError):
        make_link(link, target)
