"""Django's settings. What a host can change comes from `environment`."""

import hashlib
import os
from datetime import timedelta
from pathlib import Path

import django_stubs_ext
from csp.constants import NONE, SELF

from puzzlesite import data_folder
from puzzlesite.environment import Environment

django_stubs_ext.monkeypatch()  # lets annotations subscript Django's generic classes

# NumPy's first import sets this variable and then removes it, unless it is set already. A process that another thread
# starts while the environment changes can fail to start, so the variable is set here, before there are any threads.
os.environ.setdefault("OPENBLAS_MAIN_FREE", "1")

_env = Environment.read(os.environ)

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = _env.data_dir
data_folder.create(DATA_DIR)

BACKUP_DIR = DATA_DIR / "backups"
BACKUPS_KEPT = _env.backups

DEBUG = False
SECRET_KEY_FILE = DATA_DIR / "secret_key"
SECRET_KEY = _env.secret_key or data_folder.secret_key(SECRET_KEY_FILE)

PUBLIC_URL = _env.url
TRUSTED_PROXY = _env.trusted_proxy
# With no public address, `puzzlesite.request_guard` narrows this to the names of a local network.
ALLOWED_HOSTS = [PUBLIC_URL.host] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL.origin] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "puzzlesite.errors.csrf_failure"

_sub_path = PUBLIC_URL.path if PUBLIC_URL else ""
FORCE_SCRIPT_NAME = _sub_path or None
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = LANGUAGE_COOKIE_PATH = _sub_path or "/"
MESSAGE_STORAGE = "puzzlesite.storage.Messages"

_https = PUBLIC_URL is not None and PUBLIC_URL.scheme == "https"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_HSTS_SECONDS = int(timedelta(days=180).total_seconds()) if _https else 0
# HSTS for subdomains and preloading bind other sites on the domain, so they are the proxy's to set.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "puzzlesite",
    "common",
    "siteconfig",
    "accounts",
    "games",
    "games.bulls",
    "games.mines",
    "challenges",
    "moderation",
    "leaderboard",
    "players",
    "training",
    "rooms",
    "classes",
    "moderation.site.ModerationAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
]

MIDDLEWARE = [
    "puzzlesite.content_policy.ContentPolicyMiddleware",
    "puzzlesite.request_guard.RequestGuardMiddleware",
    "puzzlesite.classroom.middleware.ClassroomMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "siteconfig.middleware.SiteSettingsMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "accounts.middleware.SignInMiddleware",
    "puzzlesite.middleware.RefusalMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "puzzlesite.urls"
WSGI_APPLICATION = "puzzlesite.wsgi.application"

# The wheel carries the templates inside the package; a checkout has them beside it.
TEMPLATE_DIR = next(path for path in (PACKAGE_DIR / "templates", PACKAGE_DIR.parent / "templates") if path.is_dir())
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATE_DIR],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "puzzlesite.forms.Renderer"

DATABASES = {
    "default": _env.database or {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_DIR / "puzzlesite.sqlite3")}
}
DATABASES["default"]["CONN_MAX_AGE"] = None
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["ENGINE"] = "puzzlesite.sqlite3"
    # With SQLite's defaults, most simultaneous moves fail as "locked".
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True  # so that no request fails after Postgres restarts
    DATABASES["default"]["DISABLE_SERVER_SIDE_CURSORS"] = True  # behind PgBouncer, the next fetch would not find one
    # A server that has stopped answering must not hold a request for minutes.
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 5,
        "tcp_user_timeout": 10_000,
        **DATABASES["default"].get("OPTIONS", {}),
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "accounts.backends.PlayerBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
PASSWORD_HASHERS = ["accounts.hashers.QueuedHasher"]
ANYONE_MAY_TEACH = _env.anyone_may_teach  # None leaves it to the settings page: read it through `siteconfig`
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "home"
SESSION_ENGINE = "accounts.sessions"
# A browser sends a host's cookies to all its ports, so each site there needs a name of its own.
SESSION_COOKIE_NAME = "puzzlesite_" + hashlib.sha256(f"cookie:{_sub_path}:{SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_COOKIE_AGE = int(timedelta(days=30).total_seconds())

# Locking by address alone would lock a whole school. The "username" also names the browser: accounts.lockout.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_USERNAME_CALLABLE = "accounts.lockout.axes_username"
AXES_LOCKOUT_CALLABLE = "accounts.views.locked_out"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
# `common.bodies` holds most routes to less. These two leave room for the preview of the largest class list.
DATA_UPLOAD_MAX_MEMORY_SIZE = 512 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 1500

EMAIL_BACKEND = "puzzlesite.mail.EmailBackend"
EMAIL_HOST, EMAIL_PORT = _env.smtp.host, _env.smtp.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _env.smtp.user, _env.smtp.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _env.smtp.scheme == "smtp+tls", _env.smtp.scheme == "smtps"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = _env.mail_from

# With debug off, Django would only e-mail errors, to nobody.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"brief": {"()": "puzzlesite.logs.Filter"}},
    "formatters": {"timed": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {
        "status_page": {"class": "puzzlesite.recent_errors.Handler", "level": "ERROR"},
        "stderr": {"class": "logging.StreamHandler", "formatter": "timed", "filters": ["brief"]},
    },
    "root": {"handlers": ["status_page", "stderr"], "level": "WARNING"},  # in this order, as the filter edits a record
    "loggers": {
        "axes": {"level": "ERROR"},  # warns of every wrong password, with the name and address masked
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # a refused guess is no news
        "django.security.csrf": {"level": "ERROR"},  # `csrf_failure` adds the cure
        "uvicorn": {"level": "ERROR"},  # warns of every request that is not HTTP
    },
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LANGUAGE_COOKIE_AGE = int(timedelta(days=365).total_seconds())
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = _env.time_zone
TIME_ZONE_IS_GIVEN = _env.time_zone_is_given  # if not, a zone that is chosen on the settings page wins

STATIC_URL = f"{_sub_path}/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_FINDERS = ["puzzlesite.bundles.BundleFinder"]
BUNDLE_ROOT = DATA_DIR / "bundles"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "puzzlesite.storage.HashedFiles"},
}
