"""What the crossover plays too: the storm and its dice. None knows a board."""
