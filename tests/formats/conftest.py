from tests.e2e.conftest import error_log

__all__ = ["error_log"]
