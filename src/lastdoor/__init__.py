"""Last Door: a self-hosted server for party games about the end of the world."""

__version__ = "0.1.0"
