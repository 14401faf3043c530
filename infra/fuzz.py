"""Coverage-guided fuzzing of one reader: python -m infra.fuzz log -max_total_time=120

It needs `pip install atheris`. Further arguments go to libFuzzer, which saves any input that
crashes, hangs or takes too much memory in the current folder.
"""

import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["referee", "tomllib"]):
    from tests.fuzz.mutations import spoilt_file
    from tests.fuzz.readers import READERS, read_or_refuse, samples


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Half by libFuzzer, and half by word or JSON value, which gets past a parser more often."""
    if seed % 2:
        with suppress(ValueError, IndexError, RecursionError):
            return bytes(spoilt_file(data, random.Random(seed))[:most])
    return bytes(atheris.Mutate(data, most))


def main(reader: str = "", *flags: str) -> None:
    if reader not in READERS:
        sys.exit(f"Name a reader: {', '.join(READERS)}.")
    with tempfile.TemporaryDirectory() as corpus:
        for number, sample in enumerate(samples(reader)):
            Path(corpus, str(number)).write_bytes(sample)
        arguments = [sys.argv[0], corpus, "-timeout=10", "-rss_limit_mb=1024", "-seed=1", *flags]
        atheris.Setup(arguments, lambda data: read_or_refuse(reader, data), custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
