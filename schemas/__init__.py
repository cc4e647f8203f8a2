"""The published JSON Schemas, generated from the document models."""
