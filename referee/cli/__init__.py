"""The `referee` command and the process supervisor."""
