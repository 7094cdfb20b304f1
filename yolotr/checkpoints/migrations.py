"""Bringing the content of an older checkpoint up to today's format, one version at a time."""

from typing import Any

Content = dict[str, Any]


def _to_version_2(content: Content) -> Content:
    added: Content = {"levels": {}, "calibration": {}, "category_ids": None, "atlas": None, "added": 0}
    if content.get("detector"):
        content = content | {"detector": added | content["detector"]}
    return added | content


def _to_version_3(content: Content) -> Content:
    """An encoder's fingerprint became one for each part of its files, and each class of an atlas got a slack."""
    encoders = {
        name: encoder | {"fingerprint": {"sampled weights": encoder["fingerprint"]}}
        for name, encoder in content.get("encoders", {}).items()
    }
    atlas = content.get("atlas") and {
        name: chart | {"slack": 0 * chart["bonus"]} for name, chart in content["atlas"].items()
    }
    return content | {"encoders": encoders, "atlas": atlas}


_STEPS = {2: _to_version_2, 3: _to_version_3}
FORMAT_VERSION = max(_STEPS)


def migrated(content: Content) -> Content:
    for version in range(content["format_version"] + 1, FORMAT_VERSION + 1):
        content = _STEPS[version](content)
    return content
