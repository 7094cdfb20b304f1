"""Small data sets, laid out as labelling tools write them."""

import json
import zlib

import numpy as np
from PIL import Image

from yolotr.data.catalog import open_dataset

ROW = "0 0.5 0.5 0.2 0.4\n"
CAR = ("car", 80, 30, 120, 70)
"""What `ROW` says of a picture of 200x100."""


def lay_out(root, files):
    """Each value is text, JSON, or None for a picture of 200x100 that is like no other."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            pixels = np.random.default_rng(zlib.crc32(name.encode())).integers(0, 256, (4, 8, 3), np.uint8)
            Image.fromarray(pixels).resize((200, 100)).save(path)
        else:
            path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
    return root


def objects_in(data, split="all"):
    """For each picture's name, its objects as a name and a box in whole pixels."""
    dataset = open_dataset(str(data))
    return {
        sample.path.name: [
            (dataset.names[class_id], *map(round, box))
            for class_id, box in zip(sample.labels.class_id, sample.labels.boxes.tolist(), strict=True)
        ]
        for sample in dataset.split(split)
    }


def coco(*file_names, **fields):
    """A car in each picture."""
    ids = range(len(file_names))
    return {
        "images": [{"id": i, "file_name": file_names[i], "width": 200, "height": 100} for i in ids],
        "annotations": [{"id": i, "image_id": i, "category_id": 1, "bbox": [80, 30, 40, 40]} | fields for i in ids],
        "categories": [{"id": 1, "name": "car"}],
    }


def voc(file_name, geometry=None, head=""):
    geometry = geometry or "<bndbox><xmin>81</xmin><ymin>31</ymin><xmax>120</xmax><ymax>70</ymax></bndbox>"
    return f"<annotation><filename>{file_name}</filename>{head}<object><name>car</name>{geometry}</object></annotation>"


def cvat_xml(body, meta=""):
    labels = "<label><name>van</name></label><label><name>car</name></label>"
    labels += "<label><name>wheel</name><parent>car</parent></label><label><name>night</name><type>tag</type></label>"
    task = f"<task>{meta}<labels>{labels}</labels></task>"
    return f"<annotations><version>1.1</version><meta>{task}</meta>{body}</annotations>"


def shape(kind, *points, **fields):
    return {"label": "car", "points": points, "group_id": None, "shape_type": kind} | fields


def labelme(image_path, shapes=None, size=(100, 200), image_data=None):
    shapes = [shape("rectangle", [80, 30], [120, 70])] if shapes is None else shapes
    sizes = {"imageHeight": size[0], "imageWidth": size[1]}
    return {"version": "5.4.1", "shapes": shapes, "imagePath": image_path, "imageData": image_data} | sizes


def region(value=None, size=(100, 200), kind="rectanglelabels", **fields):
    value = value or {"x": 40, "y": 30, "width": 20, "height": 40}
    labels = {kind: ["car"]} if kind.endswith("labels") else {}
    sizes = {"original_height": size[0], "original_width": size[1]}
    return {"type": kind, "from_name": "label", "to_name": "image", "value": labels | value} | sizes | fields


def studio_task(address, results=None, task_id=1):
    """Each of `results` is one annotation: its regions, or all of it."""
    results = [[region()]] if results is None else results
    annotations = [{"result": item, "was_cancelled": False} if isinstance(item, list) else item for item in results]
    return {"id": task_id, "annotations": annotations, "data": {"image": address}}
