from sqlalchemy import ScalarResult, Select
from sqlalchemy.ext import asyncio
class AsyncSession(asyncio.AsyncSession):
    def exec[T](self, statement: Select[T], *args) -> ScalarResult[T]: ...
