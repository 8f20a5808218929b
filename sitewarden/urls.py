from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import include, path
from django.utils.translation import gettext_lazy as _
from django.views.i18n import set_language

from compliance.accounts import crew_views as crew
from compliance.accounts import views as accounts
from compliance.actions import views as actions
from compliance.actions.commands import ACTIONS
from compliance.actions.filters import ActionFilter
from compliance.alerts import views as alerts
from compliance.alerts.commands import ALERTS, SHELVES
from compliance.alerts.filters import AlertFilter
from compliance.bays import views as bays
from compliance.bays.commands import SESSIONS, VEHICLES
from compliance.bays.filters import SessionFilter
from compliance.cameras import views as cameras
from compliance.cameras.commands import CAMERAS
from compliance.checklists import views as checklists
from compliance.checklists.commands import INSPECTIONS
from compliance.checklists.filters import InspectionFilter
from compliance.commands.pages import command_paths, list_path, settings_path
from compliance.custody import views as custody
from compliance.custody.commands import INCIDENTS
from compliance.dashboard import views as dashboard
from compliance.imports.views import IMPORTERS, import_page
from compliance.permits import views as permits
from compliance.permits.commands import PERMITS
from compliance.permits.filters import PermitFilter
from compliance.permits.kind_commands import KINDS
from compliance.phone import views as phone
from compliance.places import views as places
from compliance.places.commands import PLACES, SHIFTS
from compliance.reports import views as reports
from compliance.reports.commands import EXPORTS, SCHEDULES
from compliance.sites import views as sites
from compliance.sites.filters import ByName, BySite, SiteAndDays
from compliance.teaching import views as teaching
from compliance.teaching.commands import FRAMES, TEACHINGS
from compliance.teaching.filters import FrameFilter, TeachingFilter
from compliance.tools import views as tools
from compliance.tools.check_commands import PRECHECKS
from compliance.tools.filters import PrecheckFilter
from compliance.tools.kind_commands import TOOL_KINDS
from compliance.uploads import views as uploads
from compliance.violations import views as violations
from detection.sources import SIDECAR_SUFFIXES
from sitewarden.api_urls import RECORDS

urlpatterns = [
    path("", dashboard.dashboard, name="dashboard"),
    path("healthz", dashboard.healthz, name="healthz"),
    path("api/v1/", include("sitewarden.api_urls")),
    path("trail/", dashboard.trail, name="trail"),
    path("trail/<int:position>/", dashboard.event, name="event"),
    path("trail/checkpoint", dashboard.checkpoint, name="checkpoint"),
    path("review/", violations.queue, name="review"),
    path("violations/", violations.violation_list, name="violations"),
    path("violations/<uuid:id>/", violations.violation, name="violation"),
    path("footage/", violations.audit_list, name="audits"),
    path("upload/", uploads.upload, {"sidecars": sorted(SIDECAR_SUFFIXES)}, name="upload"),
    path("permits/", permits.board, name="permits"),
    list_path(PERMITS, PermitFilter, "permits/list.html", "all/"),
    path("permits/<uuid:id>/", permits.permit, name="permit"),
    path("permits/<uuid:id>/print/", permits.printed, name="permit-print"),
    path("p/<uuid:id>/<slug:code>", permits.posted, name="posted"),
    path("stops/<uuid:id>/", permits.stop, name="stop"),
    path("bays/", bays.board, name="bays"),
    list_path(SESSIONS, SessionFilter, "bays/sessions.html"),
    path("sessions/<uuid:id>/", bays.session, name="session"),
    path("checklists/", checklists.checklists, name="checklist-list"),
    list_path(INSPECTIONS, InspectionFilter, "checklists/inspections.html"),
    path("inspections/<uuid:id>/", checklists.inspection, name="inspection"),
    list_path(ACTIONS, ActionFilter, "actions/list.html"),
    path("actions/<uuid:id>/", actions.action, name="action"),
    list_path(ALERTS, AlertFilter, "alerts/list.html"),
    path("alerts/<uuid:id>/", alerts.alert, name="alert"),
    list_path(SHELVES, SiteAndDays, "alerts/shelves.html"),
    path("routes/", alerts.routes, name="route-list"),
    path("settings/", dashboard.settings, name="settings"),
    settings_path(PLACES, ByName, _("Places"), "places/list.html"),
    path("places/<uuid:id>/", places.place, name="place"),
    path("places/<uuid:id>/screen/", bays.screen, name="place-screen"),
    settings_path(CAMERAS, ByName, _("Cameras"), "places/cameras.html"),
    path("cameras/<uuid:id>/", cameras.camera, name="camera"),
    path("wall/", cameras.wall, name="wall"),
    path("outages/<uuid:id>/", cameras.outage, name="outage"),
    settings_path(SHIFTS, ByName, _("Shifts")),
    settings_path(KINDS, ByName, _("Kinds of permit"), "permits/kinds.html"),
    settings_path(VEHICLES, ByName, _("Vehicles"), "bays/vehicles.html"),
    list_path(TEACHINGS, TeachingFilter, "teaching/list.html", title=_("Teach and commission")),
    path("teach/<uuid:id>/", teaching.teaching, name="teaching"),
    path("teach/<uuid:id>/commissioning/", teaching.commissioning, name="teaching-commissioning"),
    list_path(FRAMES, FrameFilter, "teaching/frames.html", title=_("Frames")),
    path("models/<uuid:id>/", teaching.model, name="model"),
    path("tools/", tools.tools, name="tool-list"),
    path("tools/labels/", tools.labels, name="tool-labels"),
    path("tools/<uuid:id>/", tools.tool, name="tool"),
    list_path(PRECHECKS, PrecheckFilter, "tools/checks.html", title=_("Pre-checks")),
    path("prechecks/<uuid:id>/", tools.precheck, name="precheck"),
    path("prechecks/<uuid:id>/photos/<int:view>/", tools.large_photo, name="precheck-photo"),
    settings_path(TOOL_KINDS, ByName, _("Kinds of tool"), "tools/kinds.html"),
    path("tool-kinds/<uuid:id>/", tools.kind, name="toolkind"),
    path("phone/", phone.app, name="phone"),
    path("phone/manifest.json", phone.manifest, name="phone-manifest"),
    path("phone/trust/", phone.trust, name="phone-trust"),
    path("offline.js", phone.service_worker, name="phone-offline"),
    path("reports/", reports.report, name="report"),
    path("reports/verifying/", reports.verifying, name="verifying"),
    path("insight/", reports.insight, name="insight"),
    list_path(EXPORTS, SiteAndDays, "reports/exports.html", title=_("Exports")),
    path("exports/<uuid:id>/", reports.export, name="export"),
    settings_path(SCHEDULES, ByName, _("Scheduled reports")),
    list_path(INCIDENTS, BySite, "custody/incidents.html", title=_("Incidents and holds")),
    path("incidents/<uuid:id>/", reports.incident, name="incident"),
    path("witnesses/", custody.witnesses, name="witness-list"),
    path("privacy/", custody.privacy, name="privacy"),
    path("crew/", crew.crew_list, name="member-list"),
    path("crew/<uuid:id>/", crew.member, name="member"),
    path("enrol/<slug:secret>", crew.enrol, name="enrol"),
    *(path(f"import/{name}/", import_page, {"importer": one}, f"import-{name}") for name, one in IMPORTERS.items()),
    path("sites/", sites.site_list, name="sites"),
    path("sites/<uuid:id>/", sites.site, name="site"),
    path("people/", accounts.people, name="people"),
    path("people/<uuid:id>/", accounts.person, name="person"),
    path("account/", accounts.account, name="account"),
    path("setup/", accounts.setup, name="setup"),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("language/", login_not_required(set_language), name="set_language"),
    *(route for records in RECORDS for route in command_paths(records.resource)),
]
