"""Which devices are one player, and the codes by which more join."""

from clew.store.players.changes import CHANGED, Combine
from clew.store.players.players import Players
from clew.store.players.rows import Device, Identity, JoinCode, device_owner

__all__ = ["CHANGED", "Combine", "Device", "Identity", "JoinCode", "Players", "device_owner"]
