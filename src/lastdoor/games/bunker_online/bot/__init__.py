"""A bot that argues for its place."""

from lastdoor.games.bunker_online.bot.player import OnlineBot

__all__ = ["OnlineBot"]
