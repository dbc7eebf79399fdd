"""PettingZoo and Gymnasium environments. Only this folder needs the ``rl`` extra."""
