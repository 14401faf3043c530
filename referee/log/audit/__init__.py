"""Checking an exported log with nothing but the file (docs/log-format.md)."""

from referee.log.audit.auditor import audit
from referee.log.audit.findings import Receipt, Report, Tampered

__all__ = ["Receipt", "Report", "Tampered", "audit"]
