"""The parts of each paper kit, any of which can be printed alone. Both the server and `paper` name them."""

from typing import Literal, TypeAlias

EnigmaPart: TypeAlias = Literal["rules", "boards", "pieces", "cards"]
#: "mazes" stands for both the maps and the keys of ready-made mazes.
MinotaurPart: TypeAlias = Literal["rules", "compasses", "sheets", "mazes", "maps", "keys"]
