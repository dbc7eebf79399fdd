"""Reading a PDF as a person would: its words, and its ink."""

import numpy as np
import pypdfium2

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
DOTS_IN_A_MM = 4


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def titled(pdf, title):
    return [page for page in pages(pdf) if words(page).startswith(title)]


def places(page, text):
    """The middle of each place where the text stands as a word, in millimetres from the bottom left."""
    text_page = page.get_textpage()
    search = text_page.search(text, match_case=True, match_whole_word=True)
    found = []
    while hit := search.get_next():
        first, last = (text_page.get_charbox(at, loose=True) for at in (hit[0], sum(hit) - 1))
        found.append(np.array([first[0] + last[2], first[1] + first[3]]) / 2 / MM)
    return found


def greys(page, dots=DOTS_IN_A_MM):
    """The page from 0 for black to 255 for white, indexed by x and then y from the bottom left."""
    return page.render(scale=dots / MM, grayscale=True).to_numpy().squeeze()[::-1].T.copy()


def darkest(image, point, within=0.3):
    (left, bottom), (right, top) = (
        np.round((point + way) * DOTS_IN_A_MM).astype(int) for way in (-within, within)
    )
    return image[left : right + 1, bottom : top + 1].min()


def assert_prints_on_either_paper(page):
    """All the ink is 10 mm inside both papers, when the page is centred on them."""
    image = greys(page, dots=3)
    for axis, shortest in enumerate(np.min(list(PAPERS.values()), axis=0)):
        inked = np.flatnonzero((image < 255).any(axis=1 - axis))
        middle = image.shape[axis] / 2
        assert max(middle - inked[0], inked[-1] + 1 - middle) / 3 <= shortest / 2 - 10, words(page)[:40]
