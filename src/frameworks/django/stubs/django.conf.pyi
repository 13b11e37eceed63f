from django.contrib.auth.models import User
type _UserModel = User
