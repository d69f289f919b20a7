"""Nukular: despots arm in a cold war, defend in a nuclear one, and see who is left."""
