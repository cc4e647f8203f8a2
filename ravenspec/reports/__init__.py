"""Results as text, JSON, JUnit, CSV and HTML."""
