import pytest

from clew.club.errors import MissingError
from clew.club.live import presence
from clew.riddles import builtin_pack
from clew.store import StoreError
from clew.table.handlers.play import StaleError
from clew.table.requests import Stop
from tests.club.clubs import act, running_club, started, until

pytestmark = pytest.mark.anyio


async def test_a_table_is_found_by_its_code_however_it_is_typed(club):
    live = await club.open_table("Jo", "enigma")
    assert await club.table(" ".join(live.table.code.lower())) is live
    with pytest.raises(MissingError):
        await club.table("XXXXXXXX")


async def test_after_a_restart_everyone_has_their_seat_in_the_same_position(store):
    async with running_club(store) as club:
        live = await started(club, "enigma", "Jo", "Kit")
        await live.ask("Jo", act(live, "Jo", "ask"))
    async with running_club(store) as club:
        again = await club.table(live.table.code)
        assert [again.view(name) for name in ("Jo", "Kit")] == [live.view(name) for name in ("Jo", "Kit")]


async def test_a_bot_whose_server_stopped_moves_without_anyone_looking(store):
    async with running_club(store) as club:
        live = await started(club, "enigma", "Jo", bots=1, pace="fast")
        for _ in range(2):
            await live.ask("Jo", act(live, "Jo"))
    async with running_club(store) as club:
        await until(lambda: any(other.table.length > live.table.length for other in club._tables.values()))


async def test_nobody_sees_a_move_that_was_not_committed(club, monkeypatch):
    live = await started(club, "enigma", "Jo", "Kit")
    before, told = live.view("Kit"), []

    async def full_disk(_):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(club.store, "append", full_disk)
    with live.watched("Kit", lambda: told.append(live.view("Kit"))), pytest.raises(StoreError):
        await live.ask("Jo", act(live, "Jo"))
    assert (told, live.view("Kit")) == ([], before)


async def test_the_summary_is_written_again_after_a_commit_that_failed(club, monkeypatch):
    live = await started(club, "enigma", "Jo", "Kit")

    async def broken(_):
        raise RuntimeError

    with monkeypatch.context() as patch:
        patch.setattr(club.store, "append", broken)
        with pytest.raises(RuntimeError):
            await live.ask("Jo", Stop(id="stop"))
    await live.ask("Jo", Stop(id="stop"))
    assert b'"over"' in (await club.store.summaries("Jo", 1))[0]


async def test_a_process_that_loses_the_race_reads_on_and_decides_again(club, store):
    live = await started(club, "enigma", "Jo", "Kit")
    async with running_club(store) as other_club:
        twin = await other_club.table(live.table.code)
        roll, second_tap = act(live, "Jo", "roll"), act(live, "Jo", "roll")
        await live.ask("Jo", roll)
        await twin.ask("Jo", roll)
        assert twin.table == live.table
        with pytest.raises(StaleError):
            await twin.ask("Jo", second_tap)


async def test_no_card_comes_back_across_one_hosts_tables(club):
    questions = []
    for _ in range(min(40, len(builtin_pack()))):
        live = await started(club, "enigma", "Jo", "Kit")
        await live.ask("Jo", act(live, "Jo", "ask"))
        questions.append(live.view("Jo").play.riddle.question)
    assert len(set(questions)) == len(questions)


async def test_a_reader_who_has_gone_away_does_not_block_a_riddle(club, monkeypatch):
    live = await started(club, "enigma", "Jo", "Kit")
    with live.watched("Jo", lambda: None):
        for verb in "ask", "clue":
            await live.ask("Jo", act(live, "Jo", verb))
        assert live.view("Jo").play.riddle.clue_owed
        monkeypatch.setattr(presence, "GRACE", 0)
        await until(lambda: live.view("Jo").play.riddle.clue)
        assert [seat.away for seat in live.view("Jo").seats] == [False, True]
