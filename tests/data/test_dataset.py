from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from yolotr.data.dataset import stratified_split
from yolotr.structures import Labels, Sample


@given(rare=st.lists(st.integers(1, 5), min_size=1, max_size=6), seed=st.integers(0, 99))
def test_rare_classes_keep_training_pictures_and_get_one_in_val(tmp_path_factory, rare, seed):
    folder = tmp_path_factory.getbasetemp()
    counts = [80, *rare]
    samples = []
    for class_id, count in enumerate(counts):
        for number in range(count):
            if not (path := folder / f"rare-{class_id}-{number}").exists():
                path.write_text(path.name)
            samples.append(Sample(path, (8, 8), Labels.of([[0, 0, 4, 4]], [class_id])))
    train, val = stratified_split(samples, 0.1, seed)
    held = Counter(int(sample.labels.class_id[0]) for sample in val)
    assert len(val) == round(0.1 * len(samples)) == len(samples) - len(train)
    assert [held[class_id + 1] for class_id in range(len(rare))] == [int(count >= 3) for count in rare]
