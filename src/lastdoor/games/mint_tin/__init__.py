"""Mint Tin Mini Apocalypse: two players race to roll 7s and seal the shelter."""
