"""Rooms: who is in one, what they may do, and how a change is stored and then shown."""
