"""Structure mapping (SME), retrieval (MAC/FAC) and generalisation (SAGE)."""
