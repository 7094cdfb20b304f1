"""Figures and answers as text for the terminal."""

from collections import Counter
from collections.abc import Mapping

from yolotr.config.files import Document
from yolotr.structures import Detections

LISTED_CLASSES = 50
METRIC_TITLES = {
    "precision": "P",
    "recall": "R",
    "f1": "F1",
    "map50": "mAP50",
    "map50_95": "mAP50-95",
    "top1": "top-1",
    "top5": "top-5",
    "map": "mAP",
    "map_paper": "paper's",
}


def score_table(summary: Document, verbose: bool) -> str:
    """Overall, and each class if there are few or if `verbose`."""
    metrics = [name for name in METRIC_TITLES if name in summary]
    count = "objects" if "objects" in summary else "images"
    listed = verbose or 1 < len(summary["per_class"]) < LISTED_CLASSES
    rows = [{**summary, "name": "all"}, *(summary["per_class"] if listed else [])]
    width = max(len("Class"), *(len(row["name"]) for row in rows))
    lines = [f"{'Class':{width}} {count.title():>8}" + "".join(f"{METRIC_TITLES[name]:>9}" for name in metrics)]
    for row in rows:
        lines.append(f"{row['name']:{width}} {row[count]:8}" + "".join(f"{row[name]:9.3f}" for name in metrics))
    return "\n".join(lines)


def answer_summary(summary: Document) -> str:
    """The lines on errors, calibration, thresholds and unknown objects, from the content of `metrics.json`."""
    wanted, confidence, answered = summary["threshold"].values()
    lines = [
        "Of the objects: " + ", ".join(f"{share:.1%} {kind}" for kind, share in summary["errors"].items()),
        f"Expected calibration error: {summary['ece']:.3f}",
        f"No threshold gives a precision of {wanted:g}"
        if confidence is None
        else f"For a precision of {wanted:g}: --conf-thres {confidence:.4f}, which answers {answered:.1%} of them",
    ]
    if "false_boxes" in summary:
        lines.insert(1, f"Boxes on no object: {summary['false_boxes']:.3f} a picture")
    if summary["known_called_unknown"]:
        lines.append(f"Called unknown: {summary['known_called_unknown']:.1%} of the objects of known classes")
    for title, key in (("top-1 by level", "levels"), ("Classes that the model lacks", "unknown")):
        if figures := [f"{name} {value:.3f}" for name, value in summary.get(key, {}).items() if value is not None]:
            lines.append(f"{title}: {', '.join(figures)}")
    for stage, scores in summary.get("stages", {}).items():
        figures = [f"{METRIC_TITLES[name]} {scores[name]:.3f}" for name in ("top1", "map50", "map50_95")]
        lines.append(f"The {stage}: {', '.join(figures)}, {scores['false_boxes']:.3f} false boxes a picture")
    return "\n".join(lines)


def speed_line(milliseconds: Mapping[str, float], runtime: object) -> str:
    """One line with every stage's milliseconds an image, and the `runtime` that they were measured on."""
    return "ms an image: " + ", ".join(f"{stage} {ms:.1f}" for stage, ms in milliseconds.items()) + f" ({runtime})"


def answer_lines(detections: Detections) -> str:
    """A count of each answer, and for each answer of MAA what it rests on."""
    counts = Counter(answer.name for answer in detections.answers)
    lines = [", ".join(f"{number} {name}" for name, number in counts.items()) or "nothing"]
    for name, confidence, evidence in zip(detections.names, detections.confidence, detections.evidence, strict=True):
        if evidence:
            lines.append(f"  {name} {confidence:.2f}")
            for modality, contribution in evidence.items():
                effects = (f"{next(iter(token.values()))} {token['effect']:+.1f}" for token in contribution["tokens"])
                tokens = ", ".join(effects)
                lines.append(f"    {modality} {contribution['share']:.0%}: {tokens or 'nothing'}")
    return "\n".join(lines)
