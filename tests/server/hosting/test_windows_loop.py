"""Python's own proactor loop, over a stand-in for Windows."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing
from unittest.mock import Mock

import pytest

from clew.server.hosting.windows_loop import survive_resets


def windows_error(number):
    error = OSError(22, "Windows refused")
    error.winerror = number
    return error


def serve(first_accept, mended):
    """Accepts with an error and then a client. Gives the clients served, and whether it still listens."""
    outcomes = [first_accept, ("client", "address")]

    def accept(_):
        future = loop.create_future()
        if outcomes:
            outcome = outcomes.pop(0)
            (future.set_exception if isinstance(outcome, OSError) else future.set_result)(outcome)
        return future

    async def listen():
        with socket.create_server(("127.0.0.1", 0)) as listener:
            with closing(await loop.create_server(asyncio.Protocol, sock=listener)):
                for _ in range(20):
                    await asyncio.sleep(0)
                listening = listener.fileno() != -1
            return [call.args[0] for call in loop._make_socket_transport.call_args_list], listening

    proactor = Mock(accept=accept)
    with asyncio.Runner(loop_factory=lambda: BaseProactorEventLoop(proactor)) as runner:
        loop = runner.get_loop()
        loop._make_socket_transport = Mock()
        if mended:
            survive_resets(loop, proactor)
        return runner.run(listen())


@pytest.mark.parametrize("error", [windows_error(64), ConnectionResetError(), ConnectionAbortedError()])
def test_a_client_that_hangs_up_while_it_is_accepted_does_not_close_the_listener(error, caplog):
    assert serve(error, mended=True) == (["client"], True)
    assert caplog.text == ""


def test_any_other_failure_is_reported(caplog):
    serve(windows_error(10022), mended=True)
    assert "Windows refused" in caplog.text
