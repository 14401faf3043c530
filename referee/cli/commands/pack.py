"""`referee pack`: checking a content pack, and starting one."""

from pathlib import Path

import click

from referee.cli.terminal import plain
from referee.core.files import decode_text
from referee.core.refusals import Refusal
from referee.core.values import Object
from referee.registry import GAMES
from referee.rules.options import files_of
from referee.rules.packs import MOST_BYTES, Pack

_FIRST_CUES = 3
_PACKS = {
    name: pack
    for name, game in GAMES.items()
    if isinstance(pack := files_of(game.options()).get("pack"), Pack)
}
_WITH_PACKS = [name for name, game in GAMES.items() if "pack" in game.readers]
_which_game = click.option(
    "--game", type=click.Choice(_WITH_PACKS), default=_WITH_PACKS[0], show_default=True
)


@click.group()
def command() -> None:
    """Check a content pack, or print the built-in one."""


@command.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_which_game
def check(file: Path, game: str) -> None:
    """Say what FILE holds, or where it is wrong and why. It may be subtitles or times."""
    name = click.format_filename(file)
    try:
        with file.open("rb") as opened:
            pack = GAMES[game].readers["pack"](opened.read(MOST_BYTES + 1))
    except Refusal as refusal:
        for complaint in refusal.detail.split("\n"):
            click.echo(plain(f"{name}: {complaint}"), err=True)
        raise SystemExit(1) from None
    except OSError as error:
        raise click.FileError(plain(name), error.strerror) from None
    if game in _PACKS:
        click.echo(plain(f"{name}: {pack['title']} is a good pack."))
        _show_what_it_holds(pack, game)
    else:
        click.echo(plain(f"{name} is a good pack."))


def _show_what_it_holds(pack: Object, game: str) -> None:
    def title(section: str) -> str:
        return GAMES[game].words.get(f"pack.section.{section}", section)

    for section, count in pack["counts"].items():
        added = ", beside the built-in ones" * (pack["extends"] and section in _PACKS[game].grows)
        click.echo(f"  {title(section)}: {count}{added}")
    if pack["counts_down"]:
        click.echo("  Times are read as time left, on a clock that counts down.")
    for section in pack["built_in"]:
        click.echo(f"  {title(section)}: built in")
    _show_both_ends(pack["pack"].get("cues", []))
    for each in pack["unread"]:
        click.echo(plain(f"  Not understood, and left out: line {each['line']}: {each['text']}"))
    if pack["more_unread"]:
        click.echo(f"  And {pack['more_unread']} more.")


def _show_both_ends(cues: list[Object]) -> None:
    """A misreading shows at the start, and a file that was cut short at the end."""
    for number, cue in enumerate(cues, 1):
        if number <= _FIRST_CUES or number == len(cues):
            ms = cue.get("at_ms", cue.get("left_ms"))
            at = "" if ms is None else f"{ms // 60_000}:{ms // 1000 % 60:02} "
            click.echo(plain(f"  Cue {number}: {'-' * ('left_ms' in cue)}{at}{cue['line']}"))


@command.command()
@_which_game
def show(game: str) -> None:
    """Print the built-in pack, to start your own from."""
    if game not in _PACKS:
        raise click.ClickException(f"{GAMES[game].title} has no built-in pack.")
    click.echo(decode_text(_PACKS[game].path.read_bytes()), nl=False)
