"""The frames of `rgb_array`, painted from a game's observation."""

import numpy as np
from numpy.typing import NDArray

from ._native import Game

Colour = tuple[int, int, int]
Frame = NDArray[np.uint8]
Shape = NDArray[np.bool_]

BLACK, WHITE, RED = (20, 20, 20), (245, 245, 245), (205, 30, 40)


def _sprite(rows: str, scale: int) -> Shape:
    pixels = np.array([[pixel == "#" for pixel in row] for row in rows.split()])
    return pixels.repeat(scale, axis=0).repeat(scale, axis=1)


def _disc(diameter: int) -> Shape:
    offsets = np.arange(diameter) - (diameter - 1) / 2
    inside: Shape = np.hypot(offsets[:, None], offsets) <= diameter / 2
    return inside


def _box(height: int, width: int) -> Shape:
    return np.ones((height, width), np.bool_)


class _Grid:
    """A picture of equal cells, with row 0 at the top."""

    def __init__(self, rows: int, columns: int, cell: tuple[int, int], ground: Colour) -> None:
        self.frame: Frame = np.full((rows * cell[0], columns * cell[1], 3), ground, np.uint8)
        self._cell = cell

    def paint(self, cells: NDArray[np.uint8], shape: Shape, colour: Colour, down: int = 0) -> None:
        """Paints `shape` in the middle of each cell that is not 0, or `down` pixels lower."""
        (cell_height, cell_width), (height, width) = self._cell, shape.shape
        for row, column in np.argwhere(cells):
            top = row * cell_height + (cell_height - height) // 2 + down
            left = column * cell_width + (cell_width - width) // 2
            self.frame[top : top + height, left : left + width][shape] = colour


def _go(game: Game, _seat: int) -> Frame:
    black, white, last = game.observation(0)[:3, ::-1]
    grid = _Grid(len(black), len(black[0]), (32, 32), (220, 179, 92))
    grid.frame[16::32, 16:-15] = grid.frame[16:-15, 16::32] = BLACK
    grid.paint(black | white, _disc(30), BLACK)
    grid.paint(white, _disc(28), WHITE)
    grid.paint(last, _disc(8), RED)
    return grid.frame


# Pawn, knight, bishop, rook, queen and king, as in the observation.
PIECES = [
    "......... ......... ....#.... ...###... ...###... ....#.... ...###... ..#####.. .#######.",
    "...#.#... ..#####.. .##.####. ########. ###.####. ....####. ...#####. ..######. .#######.",
    "....#.... ...###... ..###.#.. ..##.##.. ..#####.. ...###... ....#.... ..#####.. .#######.",
    "......... .#.###.#. .#######. ..#####.. ..#####.. ..#####.. ..#####.. .#######. .#######.",
    "..#.#.#.. #.#.#.#.# #.#.#.#.# ######### .#######. ..#####.. ..#####.. .#######. .#######.",
    "....#.... ...###... ....#.... .##.#.##. ######### ######### .#######. ..#####.. .#######.",
]


def _chess(game: Game, _seat: int) -> Frame:
    grid = _Grid(8, 8, (48, 48), (240, 217, 181))
    grid.paint((np.indices((8, 8)).sum(axis=0) % 2).astype(np.uint8), _box(48, 48), (181, 136, 99))
    for plane, squares in enumerate(game.observation(0)[:12, ::-1]):
        piece = np.pad(_sprite(PIECES[plane % 6], 4), 1)
        shifts = [np.roll(piece, (y, x), axis=(0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1)]
        grid.paint(squares, np.logical_or.reduce(shifts), BLACK)
        grid.paint(squares, piece, WHITE if plane < 6 else BLACK)
    return grid.frame


GHOST = "..###.. .#####. #..#..# #..#..# ####### ####### #.#.#.#"
GHOST_COLOURS = [RED, (255, 150, 220), (0, 220, 230), (255, 170, 60), (60, 80, 255), (130,) * 3]


def _pacman(game: Game, _seat: int) -> Frame:
    planes = game.observation(0)
    grid = _Grid(len(planes[0]), len(planes[0][0]), (16, 16), (0, 0, 0))
    grid.paint(planes[0], _box(16, 16), (25, 35, 150))
    grid.paint(planes[1], _box(4, 16), (255, 150, 220))
    grid.paint(planes[2], _disc(4), WHITE)
    grid.paint(planes[3], _disc(10), WHITE)
    grid.paint(planes[4], _disc(10), (60, 200, 60))
    grid.paint(planes[5], _disc(14), (255, 230, 0))
    for ghosts, colour in zip(planes[7:13], GHOST_COLOURS, strict=True):
        grid.paint(ghosts, _sprite(GHOST, 2), colour)
    return grid.frame


# From the ace to the king, and spades, hearts, diamonds and clubs, as in the observation.
RANKS = [
    ".#. #.# ### #.# #.#",
    "### ..# ### #.. ###",
    "### ..# .## ..# ###",
    "#.# #.# ### ..# ..#",
    "### #.. ### ..# ###",
    "### #.. ### #.# ###",
    "### ..# ..# .#. .#.",
    "### #.# ### #.# ###",
    "### #.# ### ..# ###",
    "#.### #.#.# #.#.# #.#.# #.###",
    "..# ..# ..# #.# ###",
    "###. #.#. #.#. #.#. ####",
    "#.# #.# ##. #.# #.#",
]
SUITS = [
    "...#... ..###.. .#####. ####### ####### ...#... ..###..",
    ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
    "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
    "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..",
]


def _sevens(game: Game, seat: int) -> Frame:
    """The table, a gap, and then the seat's own cards, with those that it has covered in grey."""
    hand, covered, table = game.observation(seat)[: 3 * 52].reshape(3, 4, 13)
    gap = np.zeros((1, 13), np.uint8)
    cards = np.vstack([table, gap, hand | covered])
    grid = _Grid(9, 13, (48, 32), (20, 100, 60))
    grid.paint(cards, _box(44, 28), WHITE)
    grid.paint(np.vstack([0 * table, gap, covered]), _box(44, 28), (150, 150, 150))
    for row, rank in np.argwhere(cards):
        card, suit = np.zeros_like(cards), row % 5
        card[row, rank] = 1
        colour = RED if suit in (1, 2) else BLACK
        grid.paint(card, _sprite(RANKS[rank], 3), colour, down=-10)
        grid.paint(card, _sprite(SUITS[suit], 2), colour, down=10)
    return grid.frame


def picture(game: Game, seat: int) -> Frame:
    """The game as rows by columns by red, green and blue. It shows only what `seat` may know."""
    return {"chess": _chess, "go": _go, "pacman": _pacman, "sevens": _sevens}[game.name](game, seat)
