"""A referee that sits beside a physical board game."""
