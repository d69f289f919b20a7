"""A bot that argues."""

from lastdoor.games.bunker.bot.player import BunkerBot

__all__ = ["BunkerBot"]
