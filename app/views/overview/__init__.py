"""The Overview page, which is also the shift handover."""
