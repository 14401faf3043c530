"""Who is calling, and how much they may ask for: tokens, limits and rates."""
