"""Bunker Online: eleven characteristics, the 70% rule, and a host who may overrule anything."""
