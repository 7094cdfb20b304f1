"""A detector's calibration error on pictures that it was not calibrated on, with all of val, by cross-validation.

    python utils/experiments/calibration_check.py --weights best.pt --data cars_frames

A finite val split gives even a perfectly calibrated model an error, so that figure is printed beside it.
"""

import argparse

import numpy as np

from yolotr.checkpoints.container import load_detector
from yolotr.config.options import ValOptions
from yolotr.data.catalog import open_dataset
from yolotr.data.image_store import ImageStore
from yolotr.engine.evaluation.detection import Evaluation
from yolotr.engine.inference.backends.pytorch import TorchBackend
from yolotr.engine.inference.predictor import Predictor
from yolotr.engine.training.calibration import calibrated
from yolotr.metrics.calibration import calibration_error
from yolotr.metrics.outcomes import Outcomes

FOLDS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--weights", required=True)
    parser.add_argument("--data", required=True, help="the data set that it was trained on")
    args = parser.parse_args()
    checkpoint = load_detector(args.weights)
    samples = open_dataset(args.data).split("val")
    options = ValOptions()
    parts = []
    for fold in range(FOLDS):
        rest = [sample for index, sample in enumerate(samples) if index % FOLDS != fold]
        backend = TorchBackend(calibrated(checkpoint, ImageStore(rest, None), options), options)
        held_out = ImageStore(samples[fold::FOLDS], None)
        evaluation = Evaluation.of_own_classes(Predictor(backend, options, scoring=True), held_out, options)
        parts.append(evaluation.run().outcomes)
    outcomes = Outcomes.join(parts)
    rng = np.random.default_rng(0)
    found = outcomes.answer >= 0
    probability = outcomes.probability[found]
    right = (outcomes.answer == outcomes.truth)[found]
    perfect = [calibration_error(probability, rng.random(len(right)) < probability) for _ in range(200)]
    print(f"Expected calibration error of {len(right)} answers: {calibration_error(probability, right):.3f}")
    print(f"If they were perfectly calibrated: {np.mean(perfect):.3f} ± {np.std(perfect):.3f}")


if __name__ == "__main__":
    main()
