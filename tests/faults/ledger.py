"""What a database really holds, read behind the servers' backs."""

from sqlalchemy import create_engine, func, select

from clew.store.database import database_url
from clew.store.schema import entries, uptime
from clew.table.entries import decode_entry


class Ledger:
    def __init__(self, database):
        self.engine = create_engine(database_url(database), pool_pre_ping=True)

    def run(self, statement):
        with self.engine.begin() as connection:
            result = connection.execute(statement)
            return result.scalars().all() if result.returns_rows else None

    def entries(self, code):
        query = select(entries.c.body).where(entries.c.log == code).order_by(entries.c.number)
        return [decode_entry(body) for body in self.run(query)]

    def times_done(self, code, request):
        return [entry.request for entry in self.entries(code)].count(request["id"])

    def length(self, code):
        return self.run(select(func.count()).where(entries.c.log == code))[0]

    def uptime(self):
        return self.run(select(uptime.c.elapsed))[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.engine.dispose()
