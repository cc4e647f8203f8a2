"""A check, run, audit or analysis as one HTML page, which has no script and loads nothing."""

from ravenspec.reports.html.pages import analysis_page, audit_page, check_page, run_page
from ravenspec.reports.html.saving import require_room, save_page

__all__ = ["analysis_page", "audit_page", "check_page", "require_room", "run_page", "save_page"]
