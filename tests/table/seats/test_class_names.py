"""Safe names in a class."""

import pytest

from clew.table import requests as r
from clew.table.classes.name_filter import is_rude
from clew.table.entries import Classroom
from tests.table.seats.test_class_powers import a_class
from tests.table.sitting import Sitting

REAL = """
    Cassandra, Scunthorpe, Hassan, Analía, Peter, Péter, Dickson, Hancock,
    Yoshito, Shital, Kshitij, Pornthip, Essex, Titus, Nazir, Regina, Mona, Ufuk,
    Ana L, Ana L., Ben S, BS, Sam 2, Leo2014, *Mia*, J. J., O’Neil, Anne-Sophie,
    Sharma, Unique, Harshit,
    Олена, Херсон, محمد, جاد, प्रिया, 王芳, さくら, 🦊
"""
RUDE = """
    fuck, FuCk, F.U.C.K, f u c k, fuuuck, fück, ｆｕｃｋ, fuсk, f\u200buck, f*ck,
    f***, sh1t, $hit, sh it, shit123, a55hole, s1ut, BigDick, bigdick, dickhead,
    Mr_Penis, ilovepenis, xXfuckerXx, Ana fuckyou, Hitler88, 🖕, Regina puta,
    mierda, c0nnard, encule, Arschloch, Scheisse, caralho, cazzo, підор, шлюха,
    شرموطة, chutiya, चूतिया, 我是傻逼, まんこ太郎
"""


def listed(names):
    return [name.strip() for name in names.split(",")]


def test_real_names_pass():
    assert [name for name in listed(REAL) if is_rude(name)] == []


def test_rude_names_are_caught_in_each_language_and_in_disguise():
    assert [name for name in listed(RUDE) if not is_rude(name)] == []


@pytest.mark.parametrize("admission", ["open", "approve"])
def test_a_pupil_cannot_arrive_or_rename_past_the_filter(admission):
    sitting = a_class().ask("Teacher", r.Configure, admission=admission).ask("Teacher", r.Bot, level="easy")
    assert {
        sitting.refusal("Di", r.Sit, name="sh1t"),
        sitting.refusal("Di", r.Take, seat_id=sitting.table.seats[-1].id, name="sh1t"),
        sitting.refusal("Ana", r.Rename, seat_id=sitting.seat("Ana"), name="sh1t"),
    } == {"class.rude-name"}


def test_the_teacher_can_give_a_name_that_the_filter_refuses():
    sitting = a_class()
    assert sitting.ask("Teacher", r.Rename, seat_id=sitting.seat("Ana"), name="Dick").names()[0] == "Dick"
    assert sitting.ask("Di", r.Sit, name="Di").names()[0] == "Dick"


def test_a_table_that_becomes_a_class_loses_its_rude_names():
    sitting = Sitting("enigma", "Teacher", "Arschloch")
    assert sitting.ask("Teacher", r.Configure, classroom=Classroom()).names() == ["Teacher", "Fish"]


def test_with_creature_names_nothing_typed_is_shown_or_stored():
    sitting = a_class(pupils=["Ana"]).ask("Teacher", r.Configure, classroom=Classroom("creatures"))
    sitting.ask("Di", r.Sit, name="Secret Name", creature="bear")
    assert sitting.names() == ["Fish", "Bear"]
    assert b"Secret" not in b"".join(sitting.log)
    assert sitting.refusal("Di", r.Rename, seat_id=sitting.seat("Bear"), name="Di") == "class.creature-names"
    assert sitting.ask("Di", r.Prefer, seat_id=sitting.seat("Bear"), creature="cat").names() == [
        "Fish",
        "Cat",
    ]
