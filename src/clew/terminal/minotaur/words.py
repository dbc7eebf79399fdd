"""Minotaur's rules and story in sentences."""

from clew.minotaur.classic.view import View
from clew.terminal.scene import counted

#: By the kind of line. Each is filled in from its details.
STORY = {
    "walked": "{who} rolled {roll} and walked to {to}.",
    "met": "{who} met a minotaur on {at}.",
    "got-by": "{who} rolled 1 and got by the minotaur.",
    "knocked-back": "{who} rolled {roll} and got knocked back to {to}.",
    "finished": "{who} found the treasure on turn {turns}.",
    "knocked-out": "{who} got knocked out.",
    "out-of-turns": "{who} ran out of turns.",
}
#: By the outcome's reason, where how each run ended does not say it all.
ENDINGS = {
    "fewer-turns": "Fewer turns wins a tally.",
    "only-finisher": "Only one reached the treasure.",
    "equal-turns": "Equal turns is a draw.",
    "nobody-finished": "The treasure was never reached.",
}


def rules(view: View) -> list[str]:
    """The rules, as this table's mode and house rules have them."""
    house = view.rules
    changes = {
        "The treasure shows from the start.": house.treasure_shown,
        f"A run ends after {counted(house.turn_limit or 0, 'turn')}.": house.turn_limit,
        "After a knock-out, the other must still finish.": house.survivor_must_finish,
        "No map is drawn for you: draw your own from the compass.": house.pencil,
    }
    winning = {
        "race": "This is a race: take turns, and the first to the treasure wins.",
        "tally": "This is a tally: each goes at their own pace, and fewer turns wins.",
    }
    return [
        "Explore a maze blind, looking for its treasure. Roll, and take that many steps. Each square that "
        "you enter shows you its walls, on the map and on the compass. You may double back.",
        "A minotaur stops you, and you fight by rolling again. On a 1 you get by"
        f"{', until you next step in' if house.minotaurs_stay else ' for good'}. On 2, 3 or 4 you are "
        f"knocked back that far along your thread. Knock-back number {house.knockback_limit} puts you out.",
        " ".join([winning[view.mode], *(sentence for sentence, holds in changes.items() if holds)]),
        "On the map, S is the start, • your thread, ? a square to explore, }M{ a minotaur, m one that you "
        "got by, and $$$ the treasure.",
        "Enter rolls and fights. The arrows step, and so do n, e, s and w. Shift and an arrow moves a large "
        "map. Tab shows the other map.",
    ]
