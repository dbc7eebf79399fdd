"""PettingZoo environments. Only this folder needs the ``rl`` extra."""
