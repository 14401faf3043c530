"""The page's verifier, run under Node, to hold it to the command's verdicts."""

import atexit
import base64
import json
import re
import subprocess
from functools import cache
from pathlib import Path

from referee.api.routes.verifier import messages

# What only somebody who has the rules and the event types can see.
_NEEDS_THE_RULES = re.compile(
    "breaks the rules|had no right|fell due|everybody should have seen|cannot have happened"
    "|sets the option|claims version|older rules|calls for|after the close"
)


@cache
def _node():
    script = Path(__file__).with_name("page_verdict.js")
    node = subprocess.Popen(
        ["node", script, json.dumps(messages("en"))],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    atexit.register(node.communicate)
    return node


def page_verdict(log, receipts=()):
    heads = [{"seq": each.seq, "head": each.head} for each in receipts]
    request = {"log": base64.b64encode(log).decode(), "receipts": heads}
    print(json.dumps(request), file=_node().stdin, flush=True)
    return json.loads(_node().stdout.readline())


def assert_page_agrees(log, receipts, finding):
    verdict = page_verdict(log, receipts)
    if _NEEDS_THE_RULES.search(finding.detail):
        assert verdict.get("seq", finding.seq) >= finding.seq, verdict
    else:
        assert (verdict["kind"], verdict.get("seq")) == ("tampered", finding.seq), (
            verdict,
            finding,
        )
