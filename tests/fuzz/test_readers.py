import random

import pytest

from tests.fuzz.mutations import LONGER, spoilt_file
from tests.fuzz.readers import READERS, read_or_refuse, samples

ROUNDS = 150 * LONGER


@pytest.mark.parametrize("reader", READERS)
def test_the_files_that_are_mutated_are_good_ones(reader):
    assert all(READERS[reader](sample) for sample in samples(reader))


@pytest.mark.parametrize("reader", READERS)
def test_a_spoilt_file_is_read_or_refused(reader):
    for seed in range(ROUNDS):
        rng = random.Random(seed)
        try:
            read_or_refuse(reader, spoilt_file(rng.choice(samples(reader)), rng))
        except Exception as error:
            error.add_note(f"with seed {seed}")
            raise
