from typing import Iterable
class Pagination[T](Iterable[T]):
    items: list[T]
