from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import include, path
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.routers import SimpleRouter

from compliance.accounts import api as accounts_api
from compliance.accounts import views as accounts
from compliance.dashboard import api as dashboard_api
from compliance.dashboard import views as dashboard
from compliance.sites import api as sites_api
from compliance.sites import views as sites
from compliance.uploads import api as uploads_api
from compliance.uploads import views as uploads
from compliance.violations import api as violations_api
from compliance.violations import views as violations
from detection.sources import SIDECAR_SUFFIXES

api = SimpleRouter()
api.register("violations", violations_api.Violations, "api-violation")
api.register("audits", violations_api.Audits, "api-audit")
api.register("uploads", uploads_api.Uploads, "api-upload")
api.register("events", dashboard_api.Events, "api-event")
api.register("ledger", dashboard_api.Ledger, "api-ledger")
api.register("sites", sites_api.Sites, "api-site")
api.register("cameras", sites_api.Cameras, "api-camera")
api.register("people", accounts_api.People, "api-person")
api.register("grants", accounts_api.Grants, "api-grant")

urlpatterns = [
    path("", dashboard.dashboard, name="dashboard"),
    path("healthz", dashboard.healthz, name="healthz"),
    path("trail/", dashboard.trail, name="trail"),
    path("trail/<int:position>/", dashboard.event, name="event"),
    path("trail/checkpoint", dashboard.checkpoint, name="checkpoint"),
    path("review/", violations.queue, name="review"),
    path("violations/", violations.violation_list, name="violations"),
    path("violations/<uuid:id>/", violations.violation, name="violation"),
    path("footage/", violations.audit_list, name="audits"),
    path("upload/", uploads.upload, {"sidecars": sorted(SIDECAR_SUFFIXES)}, name="upload"),
    path("sites/", sites.site_list, name="sites"),
    path("sites/<uuid:id>/", sites.site, name="site"),
    path("people/", accounts.people, name="people"),
    path("people/<uuid:id>/", accounts.person, name="person"),
    path("account/", accounts.account, name="account"),
    path("setup/", accounts.setup, name="setup"),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("language/", login_not_required(set_language), name="set_language"),
    path("api/v1/schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    path("api/v1/", include(api.urls)),
]
