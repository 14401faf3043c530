"""The quick way past marshmallow must never pass what marshmallow would refuse or change."""

from itertools import product

import pytest
from marshmallow import missing

from referee.api.schemas.plain import passes_as_sent
from referee.api.schemas.requests import COMMANDS
from referee.tables.access.limits import LONGEST_ID

TEXTS = ["", "a", " a ", "7", "\U0001f996" * LONGEST_ID, "a" * (LONGEST_ID + 1)]
VALUES = [missing, None, True, 0, 1, 2**70, 1.0, 1.5, [], ["a"], {}, {"a": 1}, *TEXTS]


@pytest.mark.parametrize("kind", COMMANDS)
def test_what_is_passed_is_just_what_marshmallow_would_load(kind):
    schema = COMMANDS[kind]
    passes = passes_as_sent(schema)
    usual = {name: "a" for name, field in schema.fields.items() if field.required}
    for name, value in product([*schema.fields, "unknown"], VALUES):
        sent = {key: each for key, each in (usual | {name: value}).items() if each is not missing}
        if passes(sent):
            assert repr(sorted(schema.load(sent).items())) == repr(sorted(sent.items()))


def test_an_ordinary_answer_is_passed():
    answer = {"id": "1", "type": "answer", "prompt": "7.1.0", "value": "draw"}
    assert passes_as_sent(COMMANDS["answer"])(answer)
