"""Packs by hash. A pack is stored before it is played, so a game outlives a change of cards."""

from lastdoor.errors import NotFound
from lastdoor.packs import Pack
from lastdoor.store import Store


class PackShelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._packs: dict[str, Pack] = {}

    async def put(self, pack: Pack) -> None:
        await self._store.save_pack(pack.hash, pack.encode())
        self._packs[pack.hash] = pack

    async def get(self, pack_hash: str) -> Pack:
        if pack_hash not in self._packs:
            cards = await self._store.pack(pack_hash)
            if cards is None:
                raise NotFound("not_found", "There is no such pack.")
            self._packs[pack_hash] = Pack.decode(cards)
        return self._packs[pack_hash]
