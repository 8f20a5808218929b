"""Embedded when nothing is set; DATABASE_URL, REDIS_URL and S3_* each move one part out."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zlib import crc32

import environ
from django.core.exceptions import ImproperlyConfigured

from compliance.secret_files import secret_file
from sitewarden.home import home_path

env = environ.Env()
PACKAGE = Path(__file__).parent
HOME = home_path()
HOME.mkdir(mode=0o700, parents=True, exist_ok=True)


def _url(name: str, *schemes: str) -> str:
    value: str = env.str(name, "")
    if value and urlsplit(value).scheme not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(f'{scheme}://' for scheme in schemes)}")
    return value


DEBUG = False
SECRET_KEY = secret_file(HOME / "secret.key").read_text()
PUBLIC_URL = _url("SITEWARDEN_URL", "https", "http").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https")
AUTHORITY = env.str("SITEWARDEN_AUTHORITY", "")  # the certificate that phones are offered; `serve --https` sets it
# Browsers share cookies between ports, and a demo often runs beside the real thing.
SESSION_COOKIE_NAME = f"sitewarden_{crc32(bytes(HOME)):x}"

if _url("DATABASE_URL", "postgresql", "postgres"):
    DATABASES = {"default": env.db_url("DATABASE_URL") | {"CONN_HEALTH_CHECKS": True}}
else:
    (HOME / "sitewarden.sqlite3").touch(0o600)
    _pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA recursive_triggers=ON; PRAGMA secure_delete=ON"
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": HOME / "sitewarden.sqlite3",
            "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 120, "init_command": _pragmas},
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = _url("REDIS_URL", "redis", "rediss")
CHANNEL_LAYERS: dict[str, Any] = {}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.05} if not REDIS_URL else {"socket_connect_timeout": 2}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False

S3_ENDPOINT = _url("S3_ENDPOINT", "https", "http")
S3_BUCKET = env.str("S3_BUCKET", "sitewarden")
S3_REGION = env.str("S3_REGION", "us-east-1")
S3_ACCESS_KEY, S3_SECRET_KEY = (env.str(name) if S3_ENDPOINT else "" for name in ("S3_ACCESS_KEY", "S3_SECRET_KEY"))

EMAIL_HOST = ""
if _url("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl"):
    globals().update(env.email_url("EMAIL_URL"))
    DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM")
EMAIL_TIMEOUT = 10

DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 2**20  # a previewed import
DATA_UPLOAD_MAX_NUMBER_FIELDS, DATA_UPLOAD_MAX_NUMBER_FILES = 2000, 300  # the longest checklist
LARGEST_UPLOAD = 16 * 2**30
FILE_UPLOAD_TEMP_DIR = HOME / "incoming"  # the system's temporary folder is often memory
FILE_UPLOAD_TEMP_DIR.mkdir(mode=0o700, exist_ok=True)

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "compliance.ledger",
    "compliance.sites",
    "compliance.accounts",
    "compliance.places",
    "compliance.alerts",
    "compliance.checklists",
    "compliance.permits",
    "compliance.bays",
    "compliance.violations",
    "compliance.cameras",
    "compliance.actions",
    "compliance.uploads",
    "compliance.teaching",
    "compliance.tools",
    "compliance.custody",
    "compliance.reports",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "sitewarden.middleware.private_responses",
]
ROOT_URLCONF = "sitewarden.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PACKAGE.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "compliance.accounts.access.powers",
                "compliance.dashboard.today.banners",
            ],
            "libraries": {"overlay": "compliance.teaching.overlay"},
            "builtins": ["django.templatetags.i18n", "django.templatetags.static", "compliance.display"],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [PACKAGE / "static"]
WHITENOISE_USE_FINDERS = True

AUTH_USER_MODEL = "accounts.Account"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.ScryptPasswordHasher"]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "dashboard"

TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [PACKAGE / "locale"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "compliance.accounts.authentication.BearerToken",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["compliance.accounts.authentication.HasPower"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "compliance.rest.NewestFirst",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "compliance.rest.explain",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Sitewarden",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_PERMISSIONS": ["rest_framework.permissions.IsAuthenticated"],
    "POSTPROCESSING_HOOKS": [],  # choices stay inline, since many records have a `state` or a `kind`
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},
}
