"""Training that starts from what another model knows: a teacher, or initial weights with the same classes."""

import shutil

import torch

from tests.helpers import QUICK, build
from yolotr.checkpoints.container import save_checkpoint
from yolotr.checkpoints.detector import DetectorCheckpoint
from yolotr.config.options import TrainOptions
from yolotr.data.catalog import open_dataset
from yolotr.engine.inference.backends.pytorch import cells_above
from yolotr.engine.maa.distillation import training_samples
from yolotr.engine.training.build import ModelBuilder
from yolotr.engine.training.losses import distillation


def test_distillation_follows_the_ranking_and_not_the_scale():
    taught = torch.randn(8, 20, generator=torch.Generator().manual_seed(0))
    assert distillation(3 * taught + 1, taught) < 1e-4 < 0.1 < distillation(-taught, taught)


def test_a_teacher_labels_pictures_and_changes_the_run(cli, head, demo, toy, trained, tmp_path):
    teacher = cli.ok("train", *head(), "--weights", trained, "--data", demo / "data") / "weights/best.pt"
    (tmp_path / "more").mkdir()
    for path in (*sorted((demo / "data/images/val").iterdir())[:5], toy.parent / "images/val/0000.jpg"):
        shutil.copy(path, tmp_path / "more" / f"{len(list((tmp_path / 'more').iterdir()))}.jpg")
    options = TrainOptions(teacher=str(teacher), unlabelled=str(tmp_path / "more"))
    samples = training_samples(open_dataset(str(toy)), options)
    assert [sample.path.stem for sample in samples[24:]] == list("01234")  # and not the copy of a val picture
    assert all(sample.labels.teacher_logits.shape == (len(sample.labels), 12) for sample in samples)
    assert all((sample.labels.teacher_logits.argmax(1) == sample.labels.class_id).all() for sample in samples[24:])

    (tmp_path / "hyp.yaml").write_text("mosaic: 0.5\nmixup: 0.5\n")
    flags = *QUICK, "--data", toy, "--epochs", 1, "--hyp", tmp_path / "hyp.yaml"
    plain, taught = (
        torch.load(cli.ok("train", *flags, *more) / "weights/best.pt") for more in ((), ("--teacher", teacher))
    )
    assert plain["state"].keys() == taught["state"].keys()
    assert not torch.equal(plain["state"]["model.5.classifier.weight"], taught["state"]["model.5.classifier.weight"])
    assert "plain detector" in cli.fails("train", *flags, "--teacher", trained)
    assert "needs a -tr model" in cli.fails("train", *flags, "--teacher", teacher, "--cfg", "yolov5n.yaml")


@torch.no_grad()
def test_a_tr_model_starts_as_the_yolov5_model_that_knows_its_classes(tmp_path):
    source = build("yolov5n.yaml", busy=True)
    save_checkpoint(tmp_path / "a.pt", DetectorCheckpoint.of(source, 64))
    builder, x, results = ModelBuilder("yolov5n-tr.yaml", str(tmp_path / "a.pt")), torch.rand(1, 3, 64, 96), []
    for model in (source, builder.build(source.names[::-1], 0).eval()):
        output = model(x)
        boxes, _ = model.head.decode(output, cells := cells_above(output, 0))
        results.append((boxes, model.head.classify(output, cells, boxes)))
    torch.testing.assert_close(results[1], (results[0][0], results[0][1].flip(1)), atol=1e-3, rtol=1e-3)
    assert not builder.build(["other", "classes"], 0).head.classes
