"""Finding what is wrong in any file or folder that ravenspec reads."""

from ravenspec.validation.audit import Audit, validate

__all__ = ["Audit", "validate"]
