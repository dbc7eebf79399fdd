"""Any URL that opens a store also hears its notifications, and no password is ever shown."""

import asyncio
import secrets
from contextlib import closing
from urllib.parse import quote

import psycopg
import pytest
from psycopg.sql import SQL, Identifier

from clew.store import Append, Store, StoreError
from clew.store.database import database_url

pytestmark = pytest.mark.anyio


def database_of_a_user_with(postgres, password):
    """The user's name, which is the database's too."""
    postgres.start()
    name = f"user_{secrets.token_hex(6)}"
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute(SQL("CREATE USER {} PASSWORD {}").format(Identifier(name), password))
        connection.execute(SQL("CREATE DATABASE {0} OWNER {0}").format(Identifier(name)))
    return name


@pytest.mark.parametrize(
    ("password", "url"),
    [
        ("open sesame", "{name}:{password}@{host}/{name}"),
        ("open sesame+@/?#%'é", "{name}:{quoted}@{host}/{name}"),
        ("open sesame", "{name}@{host}/{name}?password={quoted}"),
        ("sesame", "{name}:{password}@{host}/{name}?options=-c%20statement_timeout%3D60s"),
        ("sesame", "{name}:{password}@{host}/{name}?connect_timeout=9&application_name=jo@home"),
    ],
)
async def test_notifications_are_heard_at_any_url_that_opens(postgres, capfd, caplog, password, url):
    name, host = database_of_a_user_with(postgres, password), f"127.0.0.1:{postgres.port}"
    url = "postgresql://" + url.format(name=name, host=host, password=password, quoted=quote(password, ""))
    heard = asyncio.Queue()
    with closing(Store(url)) as store, store.notifications(heard.put_nowait):
        async with asyncio.timeout(20):
            assert await heard.get() is None
            await store.append(Append("A", 0, b""))
            assert await heard.get() == {"A": 1}
    assert "sesame" not in capfd.readouterr().err + caplog.text


@pytest.mark.parametrize("password", ["open@sesame", "a@b/sesame", "a@sesame=", "a@sesame?", "a@b:sesame"])
def test_a_password_with_a_bare_at_sign_is_refused_and_not_shown(password):
    with pytest.raises(StoreError) as refusal:
        database_url(f"postgresql://clew:{password}@127.0.0.1/clew")
    assert "sesame" not in str(refusal.value)
