from django.urls import path
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.routers import SimpleRouter

from compliance.accounts import api as accounts
from compliance.actions import api as actions
from compliance.alerts import api as alerts
from compliance.bays import api as bays
from compliance.cameras import api as cameras
from compliance.checklists import api as checklists
from compliance.commands.api import Records
from compliance.custody import api as custody
from compliance.dashboard import api as dashboard
from compliance.imports.api import Import
from compliance.imports.views import IMPORTERS
from compliance.permits import api as permits
from compliance.phone import api as phone
from compliance.places import api as places
from compliance.reports import api as reports
from compliance.sites import api as sites
from compliance.teaching import api as teaching
from compliance.tools import api as tools
from compliance.uploads import api as uploads
from compliance.violations import api as violations

RECORDS: list[type[Records]] = [
    *(violations.Violations, violations.Audits, actions.Actions, accounts.Members, accounts.Authorisations),
    *(
        places.Places,
        places.Shifts,
        places.Rules,
        cameras.Cameras,
        cameras.Outages,
        permits.Kinds,
        permits.Permits,
        permits.Stops,
    ),
    *(bays.Bays, bays.Sessions, bays.Vehicles, checklists.Checklists, checklists.Inspections),
    *(alerts.Alerts, alerts.Routes, alerts.Shelves, teaching.Teachings, teaching.Frames, teaching.Models),
    *(tools.ToolKinds, tools.Examples, tools.Tools, tools.Prechecks),
    *(reports.Exports, reports.Schedules, custody.Witnesses, custody.Incidents, custody.Retentions),
]

router = SimpleRouter()
for records in RECORDS:
    router.register(records.resource.path, records, f"api-{records.resource.name}")
router.register("uploads", uploads.Uploads, "api-upload")
router.register("events", dashboard.Events, "api-event")
router.register("ledger", dashboard.Ledger, "api-ledger")
router.register("sites", sites.Sites, "api-site")
router.register("people", accounts.People, "api-person")
router.register("grants", accounts.Grants, "api-grant")

urlpatterns = [
    path("schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    path("report/", reports.Figures.as_view(), name="api-report"),
    path("insight/", reports.Charts.as_view(), name="api-insight"),
    path("phone/", phone.Satchel.as_view(), name="api-phone"),
    path("phone/tag/", phone.FindTool.as_view(), name="api-phone-tag"),
    path("files/<int:position>/<slug:role>/", dashboard.Files.as_view(), name="api-file"),
    *(
        path(
            f"{job.path}/<uuid:id>/timeline/", dashboard.Timeline.as_view(resource=job), name=f"api-{job.name}-timeline"
        )
        for job in (permits.Permits.resource, bays.Sessions.resource)
    ),
    *(
        path(f"imports/{name}/", Import.as_view(importer=one), name=f"api-import-{name}")
        for name, one in IMPORTERS.items()
    ),
    *router.urls,
]
