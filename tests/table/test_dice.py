from collections import Counter
from random import Random

from clew.table.dice import Dice


def test_each_face_comes_as_often_as_the_others(monkeypatch):
    monkeypatch.setattr("os.urandom", Random(1).randbytes)
    dice = Dice()
    faces = Counter(dice.randint(1, 6) for _ in range(12_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(1_850 < count < 2_150 for count in faces.values())


def test_no_random_number_is_used_twice(monkeypatch):
    monkeypatch.setattr("os.urandom", Random(1).randbytes)
    dice = Dice()
    assert len({dice.getrandbits(32) for _ in range(3_000)}) == 3_000


def test_numbers_of_any_width_can_be_had():
    dice = Dice()
    widths = [max(dice.getrandbits(bits) for _ in range(64)).bit_length() for bits in (0, 1, 32, 33, 64)]
    assert widths == [0, 1, 32, 33, 64]
