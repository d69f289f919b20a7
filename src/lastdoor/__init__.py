"""Last Door: a self-hosted server for party games about the end of the world."""
