"""Draws shapes and text on the pages of a PDF, through ReportLab.

Lengths are in millimetres from the bottom left of `PAGE`. Font sizes are in points.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Literal, NamedTuple, TypeAlias

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from clew.i18n import say
from clew.paper.fonts import Fonts

PaperSize: TypeAlias = Literal["a4", "letter"]
Point: TypeAlias = tuple[float, float]

BLACK, DARK_GREY, LIGHT_GREY, PALE_GREY, WHITE = 0.0, 0.3, 0.65, 0.9, 1.0

_PAPER_SIZES = {"a4": A4, "letter": LETTER}
_LINE_SPACING = 1.3
_ROUND = 1  #: PDF's number for round line caps and joins.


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


#: The printable area: A4's width and Letter's height, less 10.7 mm all round. It is centred on either paper.
PAGE = Box(0, 0, 188.6, 258)
#: The printable area below a page's heading.
BODY = PAGE._replace(height=PAGE.height - 17)


class Text(NamedTuple):
    """A paragraph and its style. The words are never read as markup."""

    words: str
    size: float = 9
    bold: bool = False
    grey: float = BLACK
    gap: float = 0  #: The space above it, in ems.


class PdfWriter:
    """Builds one PDF, page by page. The same calls always give the same bytes."""

    def __init__(self, game: str, paper: PaperSize, font: bytes | None) -> None:
        self._game = game
        self._size = _PAPER_SIZES[paper]
        self._fonts = Fonts(font)
        self._file = BytesIO()
        self.canvas = Canvas(
            self._file,
            self._size,
            invariant=True,
            initialFontName=self._fonts.default_name,  # type: ignore[arg-type]  # The stubs call it a number.
        )
        self.canvas.setTitle(say("paper.pdf.title", game=game))
        self.canvas.setSubject(say("paper.pdf.subject"))
        self.canvas.setAuthor("Clew")
        self.canvas.setCreator("Clew")
        self.canvas.setViewerPreference("PrintScaling", "None")

    def to_bytes(self) -> bytes:
        """Finishes the PDF and returns its contents."""
        self.canvas.save()
        return self._file.getvalue()

    @contextmanager
    def plain_page(self) -> Iterator[None]:
        """Starts an empty page, and ends it when the block exits."""
        width, height = self._size
        self.canvas.translate((width - PAGE.width * mm) / 2, (height - PAGE.height * mm) / 2)
        self.canvas.scale(mm, mm)
        self.canvas.setLineCap(_ROUND)
        self.canvas.setLineJoin(_ROUND)
        yield
        self.canvas.showPage()

    @contextmanager
    def page(self, title: str, note: str, title_width: float = 150) -> Iterator[None]:
        """Starts a page with a title and a note, and ends it when the block exits."""
        with self.plain_page():
            self.paragraphs(Box(0, PAGE.top - 9.5, title_width, 9.5), [Text(title, 20, bold=True)])
            self.label((0, PAGE.top - 11.4), Text(note, 8.5, grey=DARK_GREY), align=0, widest=title_width)
            self.label((PAGE.right - 0.3, PAGE.top - 4.5), Text("Clew", 12, bold=True), align=1)
            self.label((PAGE.right - 0.3, PAGE.top - 9.5), Text(self._game, 8.5, grey=DARK_GREY), align=1)
            yield

    @contextmanager
    def transformed(self, point: Point, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """Within the block, moves the origin to a point, scales, and rotates anticlockwise."""
        self.canvas.saveState()
        self.canvas.translate(*point)
        self.canvas.scale(scale, scale)
        self.canvas.rotate(degrees)
        yield
        self.canvas.restoreState()

    def line(
        self, points: Iterable[Point], weight: float, grey: float = BLACK, dash: Sequence[float] = ()
    ) -> None:
        """Draws a line through points, with round ends."""
        self.canvas.setDash(list(dash))
        self._draw_path(points, None, grey, weight, closed=False)
        self.canvas.setDash([])

    def polygon(self, corners: Iterable[Point], fill: float, weight: float = 0.3) -> None:
        """Draws a filled polygon with a black outline."""
        self._draw_path(corners, fill, BLACK, weight, closed=True)

    def circle(
        self, centre: Point, radius: float, fill: float | None, edge: float | None = None, weight: float = 0.3
    ) -> None:
        """Draws a circle. `fill` and `edge` are greys, or None for no fill or no outline."""
        self.canvas.circle(*centre, radius, *self._set_style(fill, edge, weight))

    def rectangle(
        self, box: Box, radius: float, fill: float | None, edge: float | None = None, weight: float = 0.3
    ) -> None:
        """Draws a rectangle whose corners are rounded to `radius`."""
        self.canvas.roundRect(*box, radius, *self._set_style(fill, edge, weight))

    def label(self, point: Point, text: Text, align: float = 0.5, widest: float = PAGE.width) -> None:
        """Draws one line at a point, smaller if it is too wide. `align` is 0 for left, 1 for right."""
        words, em = self._fonts.printable(text.words), text.size / mm
        em = min(em, widest / (self._fonts.width(words) or 1))
        self._draw_text(
            (point[0] - align * self._fonts.width(words) * em, point[1] - 0.36 * em), words, text, em
        )

    def text_height(self, texts: Iterable[Text], width: float, scale: float = 1) -> float:
        """The height of paragraphs when they are wrapped to a width."""
        return max(
            (offset + 0.3 * em for offset, _, _, em in self._wrapped_lines(texts, width, scale)), default=0
        )

    def scale_to_fit(self, box: Box, texts: Sequence[Text]) -> float:
        """The font scale, at most 1, at which paragraphs fit a box."""
        scale = 1.0
        while (height := self.text_height(texts, box.width, scale)) > box.height:
            scale *= min(0.97, (box.height / height) ** 0.4)
        return scale

    def paragraphs(self, box: Box, texts: Sequence[Text], scale: float | None = None) -> None:
        """Draws paragraphs from the top of a box. With no scale given, they shrink until they fit."""
        for offset, line, text, em in self._wrapped_lines(
            texts, box.width, scale or self.scale_to_fit(box, texts)
        ):
            self._draw_text((box.left, box.top - offset), line, text, em)

    def _wrapped_lines(
        self, texts: Iterable[Text], width: float, scale: float
    ) -> Iterator[tuple[float, str, Text, float]]:
        """Wraps paragraphs. Yields each line's baseline offset, words, paragraph and em size."""
        offset = 0.0
        for text in texts:
            em = text.size * scale / mm
            offset += text.gap * em if offset else 0
            for line in self._fonts.wrap(self._fonts.printable(text.words), width / em):
                yield offset + em, line, text, em
                offset += _LINE_SPACING * em

    def _draw_text(self, start: Point, words: str, text: Text, em: float) -> None:
        """Draws one line. Bold is an outline round the same letters, which works with any font."""
        self.canvas.saveState()
        self._set_style(text.grey, text.grey, 0.036 * em)
        line = self.canvas.beginText(*start)
        line.setTextRenderMode(2 if text.bold else 0)
        for font, run in self._fonts.runs(words):
            line.setFont(font, em)
            line.textOut(run)
        self.canvas.drawText(line)
        self.canvas.restoreState()

    def _draw_path(
        self, points: Iterable[Point], fill: float | None, edge: float, weight: float, closed: bool
    ) -> None:
        first, *rest = points
        path = self.canvas.beginPath()
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        if closed:
            path.close()
        self.canvas.drawPath(path, *self._set_style(fill, edge, weight))

    def _set_style(self, fill: float | None, edge: float | None, weight: float) -> tuple[bool, bool]:
        """Sets the canvas's greys and line width, and returns whether to stroke and whether to fill."""
        if fill is not None:
            self.canvas.setFillGray(fill)
        if edge is not None:
            self.canvas.setStrokeGray(edge)
            self.canvas.setLineWidth(weight)
        return edge is not None, fill is not None
