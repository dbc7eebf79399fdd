"""The house rules of Minotaur."""

from collections.abc import Mapping

from msgspec import Struct

from clew.errors import IllegalError, MalformedError
from clew.i18n import excerpt
from clew.parsing import convert

MOST_MINOTAURS = 4


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    """What a table may change. The defaults are the rules as written."""

    free_design: bool = False  #: Waives M4.
    most_minotaurs: int = MOST_MINOTAURS  #: M5.
    treasure_shown: bool = False  #: M7: the finish is known from the start.
    minotaurs_stay: bool = False  #: M10: a minotaur stops you every time you step in.
    knockback_limit: int = 10  #: M12.
    turn_limit: int | None = None  #: A run that has used this many turns is knocked out.
    survivor_must_finish: bool = False  #: M14: after a knock-out the other still has to reach the treasure.
    pencil: bool = False  #: M8: no map is drawn for you. You draw your own from the compass.
    glint: bool = False  #: P16: each square that you enter shows how far away the treasure is.

    def __post_init__(self) -> None:
        if self.most_minotaurs not in range(MOST_MINOTAURS + 1):
            raise IllegalError(
                "minotaur.house-rule.most-minotaurs", most=MOST_MINOTAURS, chosen=self.most_minotaurs
            )
        if self.knockback_limit < 1:
            raise IllegalError("minotaur.house-rule.knockback-limit", chosen=self.knockback_limit)
        if self.turn_limit is not None and self.turn_limit < 1:
            raise IllegalError("minotaur.house-rule.turn-limit", chosen=self.turn_limit)


STANDARD_RULES = HouseRules()


def house_rules_from(chosen: Mapping[str, object]) -> HouseRules:
    """The standard rules with these changed. A name that is no rule's is refused with a list of them."""
    known = HouseRules.__struct_fields__
    for name in chosen:
        if name not in known:
            raise MalformedError("minotaur.house-rule.unknown", name=excerpt(name), rules=list(known))
    return convert(chosen, HouseRules, "unreadable.house-rules")
