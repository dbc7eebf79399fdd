"""Drawing pages. Lengths are in millimetres from the bottom left of `PAGE`, and type is in points."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Literal, NamedTuple, TypeAlias

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from clew.paper.fonts import Fonts

Paper: TypeAlias = Literal["a4", "letter"]
Point: TypeAlias = tuple[float, float]

BLACK, DARK, FAINT, PALE, WHITE = 0.0, 0.3, 0.65, 0.9, 1.0

_SIZES = {"a4": A4, "letter": LETTER}
_LEADING = 1.3
_ROUND = 1


class Box(NamedTuple):
    """A rectangle."""

    left: float
    bottom: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def top(self) -> float:
        return self.bottom + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.bottom + self.height / 2

    def inset(self, by: float) -> "Box":
        """The box with a margin taken off all round."""
        return Box(self.left + by, self.bottom + by, self.width - 2 * by, self.height - 2 * by)

    def cells(self, across: int, down: int) -> list["Box"]:
        """The box cut into equal parts, in reading order."""
        width, height = self.width / across, self.height / down
        return [
            Box(self.left + column * width, self.top - (row + 1) * height, width, height)
            for row in range(down)
            for column in range(across)
        ]


#: Where ink may go: A4's width and Letter's height, less 10.7 mm all round. It is centred on either paper.
PAGE = Box(0, 0, 188.6, 258)
#: What a heading leaves of the page.
BODY = PAGE._replace(height=PAGE.height - 17)


class Text(NamedTuple):
    """A paragraph. It is never read as markup."""

    words: str
    size: float = 9
    bold: bool = False
    grey: float = BLACK
    gap: float = 0  #: The space above it, in ems.


class Pen:
    """A PDF in the making. The same drawing gives the same bytes."""

    def __init__(self, game: str, paper: Paper, font: bytes | None) -> None:
        self._game = game
        self._size = _SIZES[paper]
        self._fonts = Fonts(font)
        self._file = BytesIO()
        self.canvas = Canvas(
            self._file,
            self._size,
            invariant=True,
            initialFontName=self._fonts.usual,  # type: ignore[arg-type]  # The stubs call it a number.
        )
        self.canvas.setTitle(f"{game}: a kit to print")
        self.canvas.setSubject("Print on one side, at actual size")
        self.canvas.setAuthor("Clew")
        self.canvas.setCreator("Clew")
        self.canvas.setViewerPreference("PrintScaling", "None")

    def pdf(self) -> bytes:
        """The finished file."""
        self.canvas.save()
        return self._file.getvalue()

    @contextmanager
    def page(self, title: str, note: str, room: float = 150) -> Iterator[None]:
        """A new page, under a title that keeps within `room`."""
        width, height = self._size
        self.canvas.translate((width - PAGE.width * mm) / 2, (height - PAGE.height * mm) / 2)
        self.canvas.scale(mm, mm)
        self.canvas.setLineCap(_ROUND)
        self.canvas.setLineJoin(_ROUND)
        self.write(Box(0, PAGE.top - 9.5, room, 9.5), [Text(title, 20, bold=True)])
        self.write(Box(0, PAGE.top - 13.5, room, 4), [Text(note, 8.5, grey=DARK)])
        self.label((PAGE.right - 0.3, PAGE.top - 4.5), Text("Clew", 12, bold=True), align=1)
        self.label((PAGE.right - 0.3, PAGE.top - 9.5), Text(self._game, 8.5, grey=DARK), align=1)
        yield
        self.canvas.showPage()

    @contextmanager
    def at(self, point: Point, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Draws with the origin at a point, enlarged, and turned anticlockwise by some degrees."""
        self.canvas.saveState()
        self.canvas.translate(*point)
        self.canvas.scale(scale, scale)
        self.canvas.rotate(turn)
        yield
        self.canvas.restoreState()

    def line(
        self, points: Iterable[Point], weight: float, grey: float = BLACK, dash: Sequence[float] = ()
    ) -> None:
        """A line through points, with round ends."""
        self.canvas.setDash(list(dash))
        self._trace(points, None, grey, weight, closed=False)
        self.canvas.setDash([])

    def shape(self, corners: Iterable[Point], fill: float, weight: float = 0.3) -> None:
        """A polygon."""
        self._trace(corners, fill, BLACK, weight, closed=True)

    def circle(
        self, centre: Point, radius: float, fill: float | None, edge: float | None = None, weight: float = 0.3
    ) -> None:
        """A disc, a ring or both."""
        self.canvas.circle(*centre, radius, *self._ink(fill, edge, weight))

    def panel(
        self, box: Box, radius: float, fill: float | None, edge: float | None = None, weight: float = 0.3
    ) -> None:
        """A box with rounded corners."""
        self.canvas.roundRect(*box, radius, *self._ink(fill, edge, weight))

    def label(self, point: Point, text: Text, align: float = 0.5) -> None:
        """One line, level with a point. The point is at its left for an `align` of 0, and its right for 1."""
        words, em = self._fonts.printable(text.words), text.size / mm
        self._set((point[0] - align * self._fonts.width(words) * em, point[1] - 0.36 * em), words, text, em)

    def depth(self, texts: Iterable[Text], width: float, scale: float = 1) -> float:
        """The height that paragraphs take."""
        return max((down + 0.3 * em for down, _, _, em in self._lines(texts, width, scale)), default=0)

    def scale_to_fit(self, box: Box, texts: Sequence[Text]) -> float:
        """How far paragraphs must shrink to fit a box: 1 if they need not."""
        scale = 1.0
        while (depth := self.depth(texts, box.width, scale)) > box.height:
            scale *= min(0.97, (box.height / depth) ** 0.4)
        return scale

    def write(self, box: Box, texts: Sequence[Text], scale: float | None = None) -> None:
        """Paragraphs from the top of a box. With no scale given, they shrink until they fit."""
        for down, line, text, em in self._lines(texts, box.width, scale or self.scale_to_fit(box, texts)):
            self._set((box.left, box.top - down), line, text, em)

    def _lines(
        self, texts: Iterable[Text], width: float, scale: float
    ) -> Iterator[tuple[float, str, Text, float]]:
        """For each line: how far down its baseline is, its words, its paragraph and the size of its em."""
        down = 0.0
        for text in texts:
            em = text.size * scale / mm
            down += text.gap * em if down else 0
            for line in self._fonts.wrap(self._fonts.printable(text.words), width / em):
                yield down + em, line, text, em
                down += _LEADING * em

    def _set(self, start: Point, words: str, text: Text, em: float) -> None:
        """Bold is the same letters with an outline, so that it holds for any script and any font."""
        self.canvas.saveState()
        self._ink(text.grey, text.grey, 0.036 * em)
        line = self.canvas.beginText(*start)
        line.setTextRenderMode(2 if text.bold else 0)
        for font, run in self._fonts.runs(words):
            line.setFont(font, em)
            line.textOut(run)
        self.canvas.drawText(line)
        self.canvas.restoreState()

    def _trace(
        self, points: Iterable[Point], fill: float | None, edge: float, weight: float, closed: bool
    ) -> None:
        first, *rest = points
        path = self.canvas.beginPath()
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        if closed:
            path.close()
        self.canvas.drawPath(path, *self._ink(fill, edge, weight))

    def _ink(self, fill: float | None, edge: float | None, weight: float) -> tuple[bool, bool]:
        """Takes up the greys, and says whether to stroke and whether to fill."""
        if fill is not None:
            self.canvas.setFillGray(fill)
        if edge is not None:
            self.canvas.setStrokeGray(edge)
            self.canvas.setLineWidth(weight)
        return edge is not None, fill is not None
