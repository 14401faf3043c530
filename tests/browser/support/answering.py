"""How a player who knows no game gets through any prompt, in any browser."""

ANSWER = "[data-answer]:not([aria-disabled=true])"
NEXT_TAPS = [
    ANSWER,
    # A row that has yet to be filled in, or else whatever uncovers the answers.
    "[role=group]:not(:has([aria-pressed=true])) > [aria-pressed=false]",
    ".prompt-body button",
]
"""Selectors within a prompt's card. The first that matches anything is what to tap."""
TEXT_BOX = "textarea, input[type=text], input:not([type])"
MOST_TAPS = 12
"""A prompt that is still open after these is one at which a player is stuck."""

ONE_CUE = 'cues = [{ at = "0:00", line = "Good evening." }]'
"""A pack with which Dr Mastiff interrupts nobody."""
