from django.db.models import Manager
