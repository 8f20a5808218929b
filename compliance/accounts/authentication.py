"""How the API knows its caller."""

from types import SimpleNamespace
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import parse_cookie
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from compliance.accounts.access import Access, access_of
from compliance.accounts.models import Account, Token
from compliance.accounts.services import token_hash


class BearerToken(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[Account, Token]:
        token = Token.objects.select_related("account").filter(sha256=token_hash(key)).first()
        if token is None:
            raise AuthenticationFailed
        return token.account, token


class BearerTokenScheme(OpenApiAuthenticationExtension):
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class HasPower(BasePermission):
    """Every API view names the `power` that it needs; one that does not, fails."""

    def has_permission(self, request: Request, view: Any) -> bool:
        return access_of(request).anywhere(view.power)


def bearer_token(scope: Any) -> str:
    scheme, _, secret = dict(scope["headers"]).get(b"authorization", b"").decode("latin-1").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def access_of_scope(scope: Any) -> Access:
    """For a connection that Django's middleware has not seen: a socket, or a body that has yet to arrive."""
    if secret := bearer_token(scope):
        return Access(Token.objects.filter(sha256=token_hash(secret)).values_list("account", flat=True).first())
    session = SessionStore(
        parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1")).get(settings.SESSION_COOKIE_NAME)
    )
    return Access(get_user(SimpleNamespace(session=session)).pk)  # type: ignore[arg-type]
