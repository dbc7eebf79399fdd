"""Mazes as text drawings. Clew writes one form, and reads all the usual ones.

Besides its own, it reads walls of any width, other dots and strokes, box-drawing characters, blocks, corners
with no dots, one line for a row and its floors, and one character for each square. Blocks are read in that
last way if the route goes from A to B or from Pac-Man's P to a dot, or if they do not take turns with
squares.

- The finish may be F, G, E or T. Marks may be in lower case, or be words such as "Start".
- Of several goals it takes the nearest that can be reached, and of several drawings the largest.
- A mark in the outer wall means the square inside, a gap there is closed, and a solid square gets four walls.
- Titles, legends, code fences, other signs in squares and a route drawn through the doorways are ignored.
- Two starts, or a mark between two squares, are refused.

A box drawing with no inner wall or dot is taken to have the widest squares that fit, up to three columns.
"""
