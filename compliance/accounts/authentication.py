"""How the API knows its caller."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from compliance.accounts.access import access_of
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
