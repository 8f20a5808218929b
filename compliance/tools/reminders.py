from collections import defaultdict
from datetime import timedelta
from uuid import UUID

from compliance.alerts.models import Topic
from compliance.alerts.services import raise_alert
from compliance.ledger.writer import writing
from compliance.places.checks import Severity
from compliance.tools import events
from compliance.tools.models import Tool, ToolKind
from compliance.tools.telling import supervisors_of

MOST_NAMED, MOST_AT_ONCE = 40, 1000


def remind_of_tests() -> None:
    """Once before each test falls due and once after, in one alert for each site, which also goes to the holders."""
    for reminders, topic in ((2, Topic.TOOL_TEST_OVERDUE), (1, Topic.TOOL_TEST_DUE)):
        if _due_for(reminders):
            with writing() as ledger:
                for site, tools in _due_for(reminders).items():
                    ledger.extend(
                        [one.event(events.REMINDED, {"reminders": reminders, "due": one.due}, {}) for one in tools]
                    )
                    named = [f"{tool.title}: {tool.due}" for tool in tools[:MOST_NAMED]]
                    raise_alert(
                        site=site,
                        topic=topic,
                        severity=Severity.MINOR,
                        subject=tools[0] if len(tools) == 1 else None,
                        text="\n".join([*named, f"+{len(tools) - MOST_NAMED}"] if len(tools) > MOST_NAMED else named),
                        people={*supervisors_of(tools[0].site), *(tool.holder_id for tool in tools if tool.holder_id)},
                    )


def _due_for(reminders: int) -> dict[UUID, list[Tool]]:
    found = defaultdict(list)
    for kind in ToolKind.objects.select_related("site"):
        today = kind.site.today
        days = {"due__lt": today} if reminders == 2 else {"due__range": (today, today + timedelta(kind.remind_days))}
        tools = Tool.objects.filter(kind=kind, reminders__lt=reminders, retired=False, **days)
        for tool in tools.select_related("kind", "site").order_by("due")[:MOST_AT_ONCE]:
            found[kind.site_id].append(tool)
    return found
