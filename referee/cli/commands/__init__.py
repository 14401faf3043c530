"""One module for each subcommand, named after it, which defines `command`."""
