"""Enigma through the keyboard."""

from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import astuple

from clew.enigma.bots.experts import Racer
from clew.riddles import Card, builtin_pack
from clew.terminal.setup import NewGame, start_game
from tests.terminal.keyboard import enigma, running_app

pytestmark = pytest.mark.anyio

LETTER = Card("Which letter marks the spot?", "X")


async def test_a_whole_game_against_a_bot_ends_in_a_result_and_a_rematch():
    adviser = Racer(Random(0), solve=1)
    async with running_app(enigma(card=LETTER, seed=2)) as keyboard:
        while not (view := keyboard.view).outcome:
            if view.riddle:
                await keyboard.press("x", "enter")
                continue
            _, verb, value = astuple(adviser.choose(view))
            if verb in ("roll", "ask"):
                await keyboard.press(verb[0])
            elif verb == "move":
                await keyboard.choose("Go out!" if value == "out" else f"Go to {value} ")
            else:
                await keyboard.choose("Keep" if verb == "keep" else f"Take {view.boards[value].name}")
        assert "You win!" in keyboard.side
        assert "You got out first" in keyboard.side
        assert "[Y] OUT" in keyboard.picture
        await keyboard.press("enter")
        assert keyboard.view.outcome, "one Enter too many must not take the result away"
        await keyboard.press("m")
        assert "Your turn" in keyboard.side
        assert "went out" not in keyboard.side


async def test_a_lone_player_takes_a_clue_and_may_claim_a_refused_guess():
    async with running_app(enigma()) as keyboard:
        await keyboard.press("a")
        await keyboard.choose("Ask for a clue")
        assert "Clue: It is on a cake." in keyboard.side
        await keyboard.press("enter")
        assert "Type a guess first." in keyboard.screen
        assert "candle" not in keyboard.screen
        await keyboard.press(*"qp", "enter")
        assert "Guess: qp Answer: A candle" in keyboard.side
        await keyboard.press("y")
        assert "You claimed “qp”, which Clew had refused." in keyboard.side
        assert keyboard.view.stage == "swap"


async def test_a_reader_gives_a_clue_and_has_the_last_word_with_the_answer_covered():
    async with running_app(enigma("Ann", "Bob")) as keyboard:
        asker, reader = ("Ann", "Bob") if keyboard.view.turn == 0 else ("Bob", "Ann")
        await keyboard.press("a")
        await keyboard.choose("Ask for a clue")
        assert "candle" not in keyboard.screen
        assert "wick" not in keyboard.screen
        await keyboard.press("up")
        await keyboard.choose(f"Uncover ({reader} only)")
        assert "Answer: A candle Clue 1: It has a wick." in keyboard.side
        await keyboard.press(*"hot", "enter")
        assert "Clue: hot" in keyboard.side
        assert "candle" not in keyboard.screen
        await keyboard.choose("Say it aloud")
        assert f"{reader} has the last word." in keyboard.side
        await keyboard.press("u")
        assert "Answer: A candle" in keyboard.side
        await keyboard.press("n")
        assert f"{asker} missed a riddle." in keyboard.side
        assert f"{reader}’s turn" in keyboard.side


async def test_a_swap_shows_where_the_square_leads_on_each_board():
    async with running_app(enigma(card=LETTER)) as keyboard:
        await keyboard.press("a")
        await keyboard.press("x", "enter")
        pictures = []
        for _ in keyboard.view.boards:
            pictures.append(keyboard.picture)
            await keyboard.press("right")
        assert len(set(pictures)) == 3
        assert all("[Y]" in picture for picture in pictures)
        await keyboard.press("left")
        assert "if you took it" in keyboard.screen
        await keyboard.press("enter")
        assert keyboard.view.stage == "roll"
        assert keyboard.picture.count("━") == pictures[-1].count("━")


async def test_twelve_players_and_nineteen_rows_fit_the_screen():
    async with running_app(enigma("Ann", rows=19, bots=11)) as keyboard:
        lines = keyboard.picture.splitlines()
        assert [line[0] for line in lines[1:20]] == list("SRQPONMLKJIHGFEDCBA")
        assert lines[-1].split() == [str(column) for column in range(1, 14)]
        assert all(seat.name in keyboard.side for seat in keyboard.sitting.table.seats)
        assert "Ask for a riddle" in keyboard.side


async def test_the_longest_riddle_scrolls_and_leaves_room_for_its_menu():
    card = Card("First " + "and so on " * 98 + "last?", "y" * 500, clues=("z " * 250, "b"))
    async with running_app(enigma("Ann", "Bob", card=card)) as keyboard:
        await keyboard.press("a")
        assert "First" in keyboard.side
        assert "PgDn" in keyboard.side
        await keyboard.press("pagedown", "pagedown")
        assert "last?" in keyboard.side
        await keyboard.choose("Ask for a clue")
        assert "Uncover" in keyboard.side
        await keyboard.choose("Give the card’s hard clue")
        assert "Clue: z z" in keyboard.side


async def test_nobodys_words_are_markup_or_commands():
    card = Card("[b]Why[/b] \x1b[2J[/]?", "[@click=x]")
    async with running_app(enigma("[/]", "[red]B", card=card)) as keyboard:
        assert "[/]" in keyboard.side
        assert "[red]B" in keyboard.side
        await keyboard.press("a")
        assert "[b]Why[/b] [2J[/]?" in keyboard.side
        await keyboard.press(*"[/]", "enter")
        await keyboard.press("n", "l")
        assert "missed with “[/]”. The answer was “[@click=x]”." in keyboard.screen


async def test_the_rules_open_from_an_empty_field_but_a_question_mark_can_be_typed():
    async with running_app(enigma()) as keyboard:
        await keyboard.press("a")
        await keyboard.press("?")
        assert "How to play Enigma" in keyboard.screen
        await keyboard.press("escape", "x", "?", "enter")
        assert "Guess: x?" in keyboard.side


def test_a_lone_newcomer_meets_one_bot_and_two_people_meet_none():
    assert [seat.bot for seat in start_game(enigma()).table.seats] == [None, "easy"]
    assert [seat.bot for seat in start_game(enigma("Ann", "Bob")).table.seats] == [None, None]


async def test_a_choice_is_picked_from_the_menu_once_the_clue_has_struck_others_out():
    card = Card("Who painted the water lilies?", "Monet", choices=("Monet", "Manet", "Degas", "Renoir"))
    async with running_app(enigma(card=card)) as keyboard:
        await keyboard.press("a", "enter")
        assert all(choice in keyboard.side for choice in card.choices)
        await keyboard.choose("Ask for a clue")
        assert sum(choice in keyboard.side for choice in card.choices) == 2
        await keyboard.press(str(keyboard.view.riddle.choices.index("Monet") + 1))
        assert keyboard.view.stage == "swap"


async def test_long_choices_leave_the_whole_menu_on_the_screen():
    choices = tuple(f"{number} is a choice that goes on for longer than a line" for number in range(6))
    async with running_app(
        enigma("Ann", "Bob", card=Card("Which?", choices[0], choices=choices))
    ) as keyboard:
        await keyboard.press("a")
        assert f"A. {keyboard.view.riddle.choices[0]}" in keyboard.side
        assert "Uncover" in keyboard.side


def test_built_in_riddles_are_in_the_terminals_language():
    with patch("clew.terminal.setup.language", return_value="es"):
        sitting = start_game(NewGame("enigma", ("Ann", "Bob"), seed=1))
    sitting.act(next(action for action in sitting.view().play.actions if action.verb == "ask"))
    assert sitting.view().play.riddle.question in {card.question for card in builtin_pack("es")}
