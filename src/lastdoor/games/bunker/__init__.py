"""Tabletop Bunker: five rounds to argue your way in, and a finale to see if it was worth it."""
