"""Mazes drawn in the forms that other programs and people use."""

from clew.minotaur.formats.write_text import write_drawing

BOX = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # By the arms that a dot has: north 1, east 2, south 4, west 8.


def tiles(maze):
    return [line[::2] for line in write_drawing(maze).splitlines()]


def ruled(maze, wide=3, tall=1, dot="+", across="-", upright="|"):
    lines = []
    for row in tiles(maze):
        if row[0] == "+":
            lines.append("".join(dot if c == "+" else (across if c == "-" else " ") * wide for c in row))
        else:
            line = "".join(c.center(wide) if x % 2 else c for x, c in enumerate(row)).replace("|", upright)
            lines += [line] + ["".join(" " if c.isalpha() else c for c in line)] * (tall - 1)
    return "\n".join(lines)


def boxed(maze, wide=3):
    rows = tiles(maze)
    walls = {(y, x) for y, row in enumerate(rows) for x, c in enumerate(row) if c in "-|"}

    def piece(y, x, c):
        if c == "+":
            arms = (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)
            return BOX[sum(1 << bit for bit, arm in enumerate(arms) if arm in walls)]
        return {"|": "│", "-": "─" * wide}.get(c, c.center(wide) if x % 2 else c)

    return "\n".join("".join(piece(y, x, c) for x, c in enumerate(row)) for y, row in enumerate(rows))


def blocks(maze, block="#", floor=" ", scale=1, between=""):
    def piece(c):
        return block * scale if c in "+-|" else c.replace(" ", floor).ljust(scale, floor)

    return "\n".join(between.join(map(piece, row)) for row in tiles(maze))


def each_line(text, change):
    return "\n".join(map(change, text.split("\n")))


def tabbed(text, stop):
    def change(line):
        pieces = [line[at : at + stop] for at in range(0, len(line), stop)]
        return "".join(p.rstrip() + "\t" if p.endswith("  ") and len(p) == stop else p for p in pieces)

    return each_line(text, change)


FORMS = {
    "clew": write_drawing,
    "one wide": lambda maze: ruled(maze, 1),
    "two wide": lambda maze: ruled(maze, 2),
    "five wide and two tall": lambda maze: ruled(maze, 5, 2),
    "micromouse": lambda maze: ruled(maze, dot="o").replace("F", "G"),
    "full stops": lambda maze: ruled(maze, dot="."),
    "stars and equals": lambda maze: ruled(maze, 2, dot="*", across="="),
    "long dashes": lambda maze: ruled(maze, across="—", upright="¦"),
    "underscores": lambda maze: ruled(maze, across="_"),
    "box": boxed,
    "narrow box": lambda maze: boxed(maze, 1),
    "double box": lambda maze: ruled(maze, 2, dot="╬", across="═", upright="║"),
    "blocks": blocks,
    "blocks on dots": lambda maze: blocks(maze, "X", "."),
    "double blocks": lambda maze: blocks(maze, "█", scale=2),
    "spaced blocks": lambda maze: blocks(maze, between=" "),
    "wide blocks": lambda maze: ruled(maze, dot="#", across="#", upright="#"),
    "ones and noughts": lambda maze: blocks(maze, "1", "0", between=","),
    "emoji": lambda maze: blocks(maze, "⬛\ufe0f", "⬜"),
}

WRAPPINGS = {
    "bare": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r\n\r\n",
    "fenced": lambda text: f"Try this one:\n```text\n{text}\n```\nGood luck!",
    "titled": lambda text: f"### My maze\n=======\n{text}\nS = start | F = finish | # = wall\n",
    "boxed title": lambda text: f"+------+\n| Maze |\n+------+\n\n{text}\n\n| a | b |\n",
    "banner": lambda text: f"{'#' * 70}\n# Seed 4, by Theseus\n\n\n{text}",
    "lower case": lambda text: text.translate(str.maketrans("SFGM", "sfgm")),
    "no-break spaces": lambda text: "\ufeff" + text.replace(" ", "\xa0"),
    "indented": lambda text: each_line(text, "    {} ".format),
    "first indent lost": lambda text: each_line(text, "  {}".format).strip(),
    "tab indent": lambda text: each_line(text, "\t{}".format),
    "tabs inside": lambda text: tabbed(text, 8),
    "quoted": lambda text: each_line(text, "> {}".format),
    "remarks": lambda text: each_line(text, "{}   a remark".format),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "coloured": lambda text: text.replace("S", "\x1b[1;31mS\x1b[0m"),
}
