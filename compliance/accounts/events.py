from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import EventType

PERSON_ADDED = EventType("person.added", _("Person added"), [lambda body: body | {"outsider": ""}])
PERSON_CHANGED = EventType("person.changed", _("Person's details changed"))
PERSON_LEFT = EventType("person.left", _("Person left"))
CODE_ISSUED = EventType("person.code_issued", _("Enrolment code issued"))
ENROLLED = EventType("person.enrolled", _("Phone enrolled"))
PIN_SET = EventType("person.pin_set", _("PIN set"))
AUTHORISED = EventType("authorisation.granted", _("Authorisation granted"))
AUTHORISATION_REVOKED = EventType("authorisation.revoked", _("Authorisation revoked"))
PASSWORD_RESET = EventType("person.password_reset", _("Password reset"))
ROLE_GRANTED = EventType("role.granted", _("Role granted"), [lambda body: body | {"limits": None}])
ROLE_REVOKED = EventType("role.revoked", _("Role revoked"))
