"""Bytes on disk: files, the lock, the transaction that writes them, and the cache."""
