from compliance.actions.commands import ACTIONS
from compliance.actions.filters import ActionFilter
from compliance.actions.models import Action
from compliance.commands.api import Records, serializer_of


class Actions(Records):
    resource, serializer_class, filterset_class = ACTIONS, serializer_of(Action), ActionFilter
