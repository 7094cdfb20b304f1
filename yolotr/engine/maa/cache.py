"""Tokens on disk, so that frozen encoders see each picture once."""

import sqlite3
import weakref
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from yolotr.engine.maa.modalities import Tokens
from yolotr.errors import YolotrError


class TokenCache:
    """An SQLite table from key to fp16 tokens. Each `put` is one transaction, so an interruption loses only that."""

    def __init__(self, path: Path) -> None:
        self.path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self.db = sqlite3.connect(path, timeout=120, check_same_thread=False)
            weakref.finalize(self, self.db.close)
            self.db.execute("CREATE TABLE IF NOT EXISTS tokens (key BLOB PRIMARY KEY, width, data)")
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def __contains__(self, key: bytes) -> bool:
        return self.db.execute("SELECT 1 FROM tokens WHERE key = ?", (key,)).fetchone() is not None

    def values(self, key: bytes) -> np.ndarray:
        width, data = self.db.execute("SELECT width, data FROM tokens WHERE key = ?", (key,)).fetchone()
        return np.frombuffer(data, np.float16).reshape(-1, width or 1)

    def put(self, entries: Iterable[tuple[bytes, Tokens]]) -> None:
        rows = [(key, t.values.shape[1], t.values.tobytes()) for key, t in entries]
        try:
            with self.db:
                self.db.executemany("INSERT OR REPLACE INTO tokens VALUES (?, ?, ?)", rows)
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def _failure(self, error: sqlite3.Error) -> YolotrError:
        return YolotrError(f"{self.path}: {error}; this cache can be deleted, or moved with $YOLOTR_CACHE")
