"""Put the built client in the wheel, so that an installed server needs no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, which leaves the project's root off the import path.
sys.path.insert(0, str(Path(__file__).parent))

from scripts.client import NODE_WHEEL, refresh_client, system_node


class ClientHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if system_node() else [NODE_WHEEL]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        refresh_client()
