"""How a finished game of Enigma was answered: the report for its host, and each pupil's own misses."""
