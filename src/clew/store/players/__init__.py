"""Which devices are one player, and the codes by which more join."""

from clew.store.players.changes import CHANGED, SIGN_OUTS, Combine
from clew.store.players.players import Players
from clew.store.players.rows import Device, Identity, JoinCode, device_owner

__all__ = ["CHANGED", "SIGN_OUTS", "Combine", "Device", "Identity", "JoinCode", "Players", "device_owner"]
