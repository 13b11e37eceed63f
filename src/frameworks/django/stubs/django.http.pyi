from django.contrib.sessions.backends.base import SessionBase
from django.http.request import HttpHeaders
from django.utils.datastructures import MultiValueDict
class QueryDict: ...
class HttpRequest:
    GET: QueryDict
    POST: QueryDict
    FILES: MultiValueDict
    COOKIES: dict[str, str]
    META: dict
    headers: HttpHeaders
    session: SessionBase
