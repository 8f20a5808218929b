from typing import Any, cast
from uuid import UUID

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.views import LoginView
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from compliance.accounts import services, signing
from compliance.accounts.access import Can, access_of, requires
from compliance.accounts.forms import ChangePinForm, GrantForm, PersonForm, SetupForm, TokenForm
from compliance.accounts.models import Account
from compliance.accounts.selectors import administered_grants, administered_people, may_reset_password
from compliance.errors import Refused
from compliance.pages import page_of, refusal_shown_on
from compliance.sites.models import Site


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"

    def get(self, request: HttpRequest, *arguments: Any, **options: Any) -> HttpResponse:
        return super().get(request, *arguments, **options) if Account.objects.exists() else redirect("setup")


@login_not_required
def setup(request: HttpRequest) -> HttpResponse:
    if Account.objects.exists():
        return redirect("sign-in")
    form = SetupForm(request.POST or None, initial={"code": request.GET.get("code", "")})
    if form.is_valid():
        del form.cleaned_data["code"]
        with refusal_shown_on(form):
            login(request, services.set_up(**form.cleaned_data))
            return redirect(reverse("witness-new", query={"first": 1, "site": Site.objects.values_list("id")[0][0]}))
    return render(request, "accounts/setup.html", {"form": form})


def _posted(request: HttpRequest, button: str) -> Any:
    """The form's data, on a page with several forms."""
    return request.POST if button in request.POST else None


def _pressed(request: HttpRequest, button: str, rows: Any) -> Any:
    return next((row for row in rows if str(row.id) == request.POST.get(button)), None)


@requires(Can.ADMINISTER)
def people(request: HttpRequest) -> HttpResponse:
    access = access_of(request)
    form, issued = PersonForm(access, request.POST or None), None
    if form.is_valid():
        with refusal_shown_on(form):
            password = services.new_password()
            added = services.add_person(**form.cleaned_data, password=password, actor=access.person)
            form, issued = PersonForm(access, None), {"username": added.username, "password": password}
    page = page_of(
        administered_people(access).filter(name__icontains=request.GET.get("name", "").strip("\0 ")), request
    )
    grants = list(administered_grants(access).filter(person__in=page.rows))
    rows = [(one, [grant for grant in grants if grant.person_id == one.id]) for one in page.rows]
    return render(request, "accounts/people.html", {"page": page, "rows": rows, "form": form, "issued": issued})


@requires(Can.ADMINISTER)
def person(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    chosen, theirs = get_object_or_404(administered_people(access), id=id), get_object_or_404(Account, id=id)
    grants, form = administered_grants(access).filter(person=chosen), GrantForm(access, _posted(request, "grant"))
    context = {"person": chosen, "username": theirs.username, "may_reset": may_reset_password(access, theirs)}
    if form.is_valid():
        services.grant_role(person=id, **form.cleaned_data, actor=access.person)
        return redirect("person", id)
    if grant := _pressed(request, "revoke", grants):
        try:
            services.revoke_role(grant=grant, actor=access.person)
            messages.success(request, _("Role revoked"))
        except Refused as error:
            messages.error(request, str(error))
        return redirect("person", id)
    if _posted(request, "reset"):
        if not context["may_reset"]:
            raise PermissionDenied
        password = services.reset_password(account=theirs, actor=access.person)
        context["issued"] = {"username": theirs.username, "password": password}
    return render(request, "accounts/person.html", context | {"grants": grants, "form": form})


def account(request: HttpRequest) -> HttpResponse:
    own, secret = cast(Account, request.user), None
    password_form = PasswordChangeForm(own, _posted(request, "change"))
    password_form.fields["old_password"].widget.attrs.pop("autofocus")
    token_form = TokenForm(own, _posted(request, "create"))
    if password_form.is_valid():
        update_session_auth_hash(request, password_form.save())
        messages.success(request, _("Your password is changed."))
        return redirect("account")
    pin_form = ChangePinForm(own, _posted(request, "set_pin"))
    if pin_form.is_valid():
        with refusal_shown_on(pin_form):
            signing.set_pin(account=own, pin=pin_form.cleaned_data["pin"])
            messages.success(request, _("Your PIN is set."))
            return redirect("account")
    if token := _pressed(request, "revoke", own.tokens.all()):
        token.delete()
        return redirect("account")
    if token_form.is_valid():
        secret, token_form = services.create_token(account=own, name=token_form.cleaned_data["name"]), TokenForm(own)
    context = {"password_form": password_form, "token_form": token_form, "pin_form": pin_form, "secret": secret}
    return render(request, "accounts/account.html", context | {"grants": access_of(request).grants})
