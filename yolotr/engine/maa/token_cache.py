"""Tokens on disk, so that frozen encoders see each image once."""

import sqlite3
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import Self

import numpy as np

from yolotr.errors import YolotrError
from yolotr.system.files import cache_dir


class TokenCache:
    """An SQLite table from key to fp16 tokens. Each `put` is one transaction, so an interruption loses only that.

    Without a `path` it is a temporary file, for the tokens of an encoder that is still changing.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        try:
            self.db = sqlite3.connect(path or "", timeout=120, check_same_thread=False)
            weakref.finalize(self, self.db.close)
            self.db.execute("CREATE TABLE IF NOT EXISTS tokens (key BLOB PRIMARY KEY, width, data)")
        except sqlite3.Error as error:
            raise self._failure(error) from None

    @classmethod
    def shared(cls) -> Self:
        """The one that all runs of this user share."""
        cache_dir().mkdir(parents=True, exist_ok=True)
        return cls(cache_dir() / "tokens.sqlite")

    def __contains__(self, key: bytes) -> bool:
        return self.db.execute("SELECT 1 FROM tokens WHERE key = ?", (key,)).fetchone() is not None

    def __getitem__(self, key: bytes) -> np.ndarray:
        width, data = self.db.execute("SELECT width, data FROM tokens WHERE key = ?", (key,)).fetchone()
        return np.frombuffer(data, np.float16).reshape(-1, width or 1)

    def put(self, entries: Iterable[tuple[bytes, np.ndarray]]) -> None:
        rows = [(key, values.shape[1], values.tobytes()) for key, values in entries]
        try:
            with self.db:
                self.db.executemany("INSERT OR REPLACE INTO tokens VALUES (?, ?, ?)", rows)
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def _failure(self, error: sqlite3.Error) -> YolotrError:
        if not self.path:
            return YolotrError(f"a temporary file of tokens: {error}")
        return YolotrError(f"{self.path}: {error}; this cache can be deleted, or moved with $YOLOTR_CACHE")
