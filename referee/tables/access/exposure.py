"""A store that was served in public is not served as a home's merely for want of a setting."""

from referee.core.refusals import Unavailable
from referee.core.wording import because
from referee.storage.records import Records
from referee.storage.store import Store

SPACE = "exposure"


class Exposure:
    def __init__(self, store: Store, public: bool | None) -> None:
        self._records, self._public = Records(store, SPACE, bool), public
        self._is_settled = False

    def require_as_meant(self) -> None:
        """Before any request. It asks the store only until it has had a good answer."""
        if self._is_settled:
            return
        if self._public is not None:
            self._records.update("public", lambda _: self._public or None)
        elif self._records.get("public"):
            raise Unavailable(because("was-public"))
        self._is_settled = True
