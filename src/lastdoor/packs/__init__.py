"""Cards as data."""

from lastdoor.packs.model import Card, CardId, Pack, Tag, Wording

__all__ = ["Card", "CardId", "Pack", "Tag", "Wording"]
