from tests.e2e.conftest import error_log, simulate  # noqa: F401
