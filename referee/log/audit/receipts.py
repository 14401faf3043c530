"""A log against what a phone saw."""

from referee.core.values import HOST
from referee.engine.table_events import RematchCalled
from referee.log.audit.findings import OlderThanReceipt, Receipt, Report, Tampered
from referee.log.writer import EntryWriter


def check_receipt(receipt: Receipt, report: Report) -> None:
    table, heads = report.table, [entry.head for entry in report.entries]
    if table.closed and receipt.seq == table.seq + 1 and _may_have_a_rematch_since(report):
        (rematch,) = EntryWriter(table.time).write(table, RematchCalled(), HOST, lambda seq: None)
        heads.append(rematch.entry.head)
        # Until version 3 of the table's rules, that entry could not be worked out.
        if table.table_rules < 3 and not heads[-1].startswith(receipt.head):
            raise _saved_before(receipt, report)
    if receipt.seq > len(heads):
        if not (table.closed or table.seed):
            raise _saved_before(receipt, report)
        raise Tampered(
            table.seq + 1, f"is missing: the log ends before the receipt's entry, {receipt.seq}"
        )
    if not heads[receipt.seq - 1].startswith(receipt.head):
        raise Tampered(
            receipt.seq, "contradicts the receipt: history was rewritten there or earlier"
        )


def _may_have_a_rematch_since(report: Report) -> bool:
    last = report.entries[-1].records[0].event
    return not (report.table.rematch or isinstance(last, RematchCalled))


def _saved_before(receipt: Receipt, report: Report) -> OlderThanReceipt:
    return OlderThanReceipt(
        f"The log's {report.table.seq} entries are intact, but it was saved before the receipt's "
        f"entry, {receipt.seq}. Download it again, and check the new one."
    )
