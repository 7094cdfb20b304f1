"""Figures as text for the terminal."""

from collections.abc import Mapping
from typing import Any

from yolotr.metrics.detection import METRIC_NAMES

METRIC_TITLES = dict(zip(METRIC_NAMES, ("P", "R", "F1", "mAP50", "mAP50-95", "top-1", "top-5"), strict=True))


def score_table(summary: Mapping[str, Any], per_class: bool) -> str:
    rows = [{**summary, "name": "all"}, *(summary["per_class"] if per_class else [])]
    width = max(len("Class"), *(len(row["name"]) for row in rows))
    lines = [f"{'Class':{width}} {'Objects':>8}" + "".join(f"{title:>9}" for title in METRIC_TITLES.values())]
    for row in rows:
        lines.append(f"{row['name']:{width}} {row['objects']:8}" + "".join(f"{row[m]:9.3f}" for m in METRIC_NAMES))
    return "\n".join(lines)


def speed_line(milliseconds: Mapping[str, float], runtime: object) -> str:
    return "ms an image: " + ", ".join(f"{stage} {ms:.1f}" for stage, ms in milliseconds.items()) + f" ({runtime})"
