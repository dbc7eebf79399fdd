"""Films pages side by side, as Chromium paints them, and saves the clips as one looping picture."""

import base64
import io
import time
from bisect import bisect
from contextlib import contextmanager

from PIL import Image

FRAMES_A_SECOND = 8
HEIGHT, BORDER, INK = 420, 6, "#0c0e18"


class Film:
    def __init__(self, *pages):
        self._reels = [_reel_of(page) for page in pages]
        self._moments = []

    @contextmanager
    def clip(self, speed=1):
        """What the pages show meanwhile goes into the film."""
        began = time.time()
        yield
        frames = int((time.time() - began) * FRAMES_A_SECOND / speed)
        self._moments += [began + frame * speed / FRAMES_A_SECOND for frame in range(frames)]

    def save(self, path):
        first, *rest = map(self._frame_at, self._moments)
        first.save(
            path,
            save_all=True,
            append_images=rest,
            duration=1000 // FRAMES_A_SECOND,
            loop=0,
            quality=55,
            minimize_size=True,
        )

    def _frame_at(self, moment):
        shots = [_shot_at(reel, moment) for reel in self._reels]
        width = BORDER + sum(shot.width + BORDER for shot in shots)
        frame, left = Image.new("RGB", (width, HEIGHT + 2 * BORDER), INK), BORDER
        for shot in shots:
            frame.paste(shot, (left, BORDER))
            left += shot.width + BORDER
        return frame


def _reel_of(page):
    """A list that gains the time and the picture of each frame that a page paints."""
    reel, session = [], page.context.new_cdp_session(page)

    def keep(frame):
        reel.append((frame["metadata"]["timestamp"], frame["data"]))
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
    return reel


def _shot_at(reel, moment):
    _, data = reel[max(0, bisect(reel, moment, key=lambda frame: frame[0]) - 1)]
    shot = Image.open(io.BytesIO(base64.b64decode(data)))
    return shot.resize((round(shot.width * HEIGHT / shot.height), HEIGHT), Image.Resampling.LANCZOS)
