"""Records, prompts, the rule API and the log. Knows no game and does no I/O."""
