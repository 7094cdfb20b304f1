"""A detector's calibration error on pictures that it was not calibrated on, with all of val, by cross-validation.

    python utils/experiments/calibration_check.py --weights best.pt --data cars_frames

A finite val split gives even a perfectly calibrated model an error, so that figure is printed beside it.
"""

import argparse

import numpy as np
from yolotr.engine.network import predictor_for

from yolotr.checkpoints.container import load_detector
from yolotr.config.options import ValOptions
from yolotr.data.catalog import open_dataset
from yolotr.data.image_store import ImageStore
from yolotr.engine.evaluation.detection import evaluate
from yolotr.engine.training.calibration import calibrated
from yolotr.metrics.calibration import calibration_error
from yolotr.metrics.outcomes import Outcomes

FOLDS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--weights", required=True)
    parser.add_argument("--data", required=True, help="the data set that it was trained on")
    args = parser.parse_args()
    checkpoint, samples, options = load_detector(args.weights), open_dataset(args.data).split("val"), ValOptions()
    parts = []
    for fold in range(FOLDS):
        rest = [sample for index, sample in enumerate(samples) if index % FOLDS != fold]
        predictor = predictor_for(calibrated(checkpoint, ImageStore(rest, None), options), options, scoring=True)
        parts.append(evaluate(predictor, ImageStore(samples[fold::FOLDS], None), checkpoint.names, options)[0].outcomes)
    outcomes, rng = Outcomes.join(parts), np.random.default_rng(0)
    found = outcomes.answer >= 0
    probability, right = outcomes.probability[found], (outcomes.answer == outcomes.truth)[found]
    perfect = [calibration_error(probability, rng.random(len(right)) < probability) for _ in range(200)]
    print(f"Expected calibration error of {len(right)} answers: {calibration_error(probability, right):.3f}")
    print(f"If they were perfectly calibrated: {np.mean(perfect):.3f} ± {np.std(perfect):.3f}")


if __name__ == "__main__":
    main()
