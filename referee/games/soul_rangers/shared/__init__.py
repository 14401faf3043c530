"""What the crossover plays too: the tape, the cards, duels and the Pit. None knows a board."""
