"""How a table's host came by the role. Anybody with its code can sit down and claim that."""

from referee.core.values import Value


class Hosts(Value):
    """Each is the hash of a token."""

    current: str = ""
    owner: str = ""
    """Whoever made the table, or was given the role by its owner. A claim changes no owner."""
    first: str = ""
    """Whoever made the table or last claimed the role, and so chose every host since."""

    def after(self, host: str, given: bool) -> "Hosts":
        """It was `given` by the host before, or else taken."""
        if not self.current:
            return Hosts(host, host, host)
        owner = host if given and self.current == self.owner else self.owner
        return Hosts(host, owner, self.first if given else host)
