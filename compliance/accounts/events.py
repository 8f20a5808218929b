from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import EventType

PERSON_ADDED = EventType("person.added", _("Person added"))
PASSWORD_RESET = EventType("person.password_reset", _("Password reset"))
ROLE_GRANTED = EventType("role.granted", _("Role granted"))
ROLE_REVOKED = EventType("role.revoked", _("Role revoked"))
