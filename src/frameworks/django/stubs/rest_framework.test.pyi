from django.test import LiveServerTestCase, SimpleTestCase, TestCase, TransactionTestCase
class APIClient: ...
class APISimpleTestCase(SimpleTestCase):
    client: APIClient
class APITransactionTestCase(TransactionTestCase):
    client: APIClient
class APITestCase(TestCase):
    client: APIClient
class APILiveServerTestCase(LiveServerTestCase):
    client: APIClient
