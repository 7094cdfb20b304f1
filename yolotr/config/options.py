"""The options of each command. Flags derive from these classes, so a default exists once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from types import UnionType
from typing import Any, ClassVar, Self, get_args, get_origin

from yolotr.config.hyperparameters import OPTIMIZERS
from yolotr.errors import ConfigError

DEFAULT_CFG = "yolov5s-tr.yaml"
DEFAULT_WEIGHTS = "yolov5s.pt"
DEFAULT_EPOCHS = 100
DEFAULT_IMGSZ = 640
DEFAULT_MAX_DET = 1000
DEFAULT_VAL_MAX_DET = 300
DEFAULT_BATCH_SIZE = 16
DEFAULT_CONFIDENCE = 0.25
DEFAULT_IOU = 0.45
YOLOV5_VAL_IOU = 0.6
MAX_IMGSZ = 8192

_IMGSZ: dict[str, Any] = {"aliases": ("--img", "--img-size"), "low": 16, "high": MAX_IMGSZ}
_DETECTOR_OPTIONS = ("rect", "multi_scale", "freeze", "noautoanchor", "compile", "backgrounds")
_DATA = "data set YAML; a folder, zip or file of YOLO, COCO, VOC, CVAT, LabelMe or Label Studio; or class folders"


def option(default: Any, help: str, **rules: Any) -> Any:
    """A field that is also a flag. Rules: `aliases`, `choices`, `low`, `high`, `bare` for a flag with no value, and
    `positional` if the flag itself may be left out."""
    return field(default=default, metadata={"help": help, **rules})


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def _is_of_type(value: object, annotation: Any) -> bool:
    if isinstance(annotation, UnionType):
        return any(_is_of_type(value, member) for member in get_args(annotation))
    if get_origin(annotation) is tuple:
        return isinstance(value, tuple | list) and all(_is_of_type(item, get_args(annotation)[0]) for item in value)
    return isinstance(value, {int: Integral, float: Real, bool: Integral}.get(annotation, annotation))


def _unmet_rule(value: Any, rules: Mapping[str, Any]) -> str | None:
    """What the value must be, if it is not."""
    if value is None:
        return None
    if "choices" in rules and value not in rules["choices"]:
        return "one of " + ", ".join(map(str, rules["choices"]))
    if "high" in rules and not rules["low"] <= value <= rules["high"]:
        return f"from {rules['low']} to {rules['high']}"
    if "low" in rules and not value >= rules["low"]:
        return f"{rules['low']} or more"
    return None


@dataclass(frozen=True, kw_only=True)
class Options:
    _flags: ClassVar[frozenset[str]] = frozenset()

    @classmethod
    def from_flags(cls, values: Mapping[str, Any]) -> Self:
        """The defaults with these values, which count as given even if they are the defaults."""
        options = cls(**values)
        object.__setattr__(options, "_flags", frozenset(values))
        return options

    def __post_init__(self) -> None:
        for declared in fields(self):
            name = declared.name
            value = getattr(self, name)
            rules = declared.metadata
            if not _is_of_type(value, declared.type):
                type_name = getattr(declared.type, "__name__", declared.type)
                raise ConfigError(f"{name} must be of type {type_name}, not {value!r}")
            for item in value if isinstance(value, tuple | list) else [value]:
                if allowed := _unmet_rule(item, rules):
                    hint = f"; {rules['hint']}" if "hint" in rules else ""
                    raise ConfigError(f"{flag_of(name)} must be {allowed}, not {item}{hint}")

    def is_set(self, name: str) -> bool:
        """Whether the option differs from its default."""
        return bool(getattr(self, name) != getattr(type(self), name))

    def is_given(self, name: str) -> bool:
        """Whether the user asked for this value."""
        return name in self._flags or self.is_set(name)

    def refuse(self, names: Iterable[str], reason: str) -> None:
        """Raise if any of these options is set, since it would have no effect."""
        for name in filter(self.is_set, names):
            raise ConfigError(f"{flag_of(name)} has no effect here: {reason}")


@dataclass(frozen=True, kw_only=True)
class RuntimeOptions(Options):
    device: str = option("", "cpu, mps, or a GPU's number; 0,1 trains or validates on several (default: the first GPU)")
    precision: str = option(
        "auto", "auto is bf16 where the hardware has it natively", choices=("auto", "fp32", "bf16", "fp16")
    )


@dataclass(frozen=True, kw_only=True)
class RunOptions(RuntimeOptions):
    project: str | None = option(None, "results go to PROJECT/NAME (default: runs/train, runs/val or runs/detect)")
    name: str = option("exp", "results go to PROJECT/NAME, numbered if that exists")
    exist_ok: bool = option(False, "use PROJECT/NAME even if it exists; its earlier results move to NAME.old")


@dataclass(frozen=True, kw_only=True)
class DataOptions(RunOptions):
    data: str | None = option(None, _DATA)
    single_cls: bool = option(False, "treat all classes as one")
    workers: int = option(8, "most processes or threads that load pictures", low=0)
    noplots: bool = option(False, "save no plots")


@dataclass(frozen=True, kw_only=True)
class TrainOptions(DataOptions):
    cfg: str | None = option(None, f"model YAML (default: the model in --weights, else {DEFAULT_CFG})")
    weights: str | None = option(None, "initial weights, '' for random (default: the official COCO weights)")
    hyp: str | None = option(None, "hyperparameter YAML; keys that it leaves out keep their defaults")
    head: str | None = option(
        None, "an MAA head to train after --cfg, or else behind --weights: maa-fast, maa, maa-paper or a YAML"
    )
    refine: tuple[str, ...] | None = option(None, "with --head: the detector's classes whose boxes the head names")
    teacher: str | None = option(None, "an MAA checkpoint that a -tr detector also learns from")
    unlabelled: str | None = option(None, "with --teacher: a folder of pictures for it to label and add to training")
    backgrounds: str | None = option(None, "a folder of photos with none of the classes, to learn what is no object")
    epochs: int | None = option(None, f"passes over the training set (default: {DEFAULT_EPOCHS}, or the head's)", low=1)
    batch_size: int | None = option(
        None,
        f"pictures a step (default: {DEFAULT_BATCH_SIZE}, or the head's)",
        aliases=("--batch",),
        low=1,
        hint="give the largest size that fits in memory",
    )
    imgsz: int | None = option(
        None, f"longest side in pixels (default: {DEFAULT_IMGSZ}, which a -tr model fits to the data)", **_IMGSZ
    )
    optimizer: str | None = option(None, "default: that of the hyperparameters", choices=tuple(OPTIMIZERS))
    cos_lr: bool = option(False, "lower the learning rate along a cosine, not a line")
    label_smoothing: float | None = option(None, "default: that of the hyperparameters", low=0, high=1)
    rect: bool = option(False, "shape batches like the pictures, not as squares (always on for -tr models)")
    multi_scale: bool = option(False, "vary the size of each batch by up to 50%")
    cache: str | None = option(
        None,
        "keep resized pictures in ram or on disk (default: ram if under 512 MiB)",
        bare="ram",
        choices=("ram", "disk"),
    )
    freeze: tuple[int, ...] = option((0,), "freeze the first N layers (10: the backbone), or a list of layers", low=0)
    noautoanchor: bool = option(False, "keep the anchors even if they do not fit the boxes")
    sync_bn: bool = option(False, "with several processes: one BatchNorm over all of their pictures")
    compile: bool = option(False, "torch.compile the model, with CUDA graphs on a GPU; it takes minutes to start")
    patience: int = option(100, "stop after this many epochs without a better score; 0 never stops", low=0)
    resume: str | None = option(None, "go on from a last.pt (default: the newest under --project)", bare="latest")
    noval: bool = option(False, "validate only after the last epoch")
    nosave: bool = option(False, "save weights only after the last epoch")
    save_period: int = option(-1, "also keep a checkpoint every N epochs")
    seed: int = option(0, "seed for initial weights, order and augmentation", low=0, high=2**32 - 1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.refine and not self.head:
            raise ConfigError("--refine needs --head")
        if self.unlabelled and not self.teacher:
            raise ConfigError("--unlabelled needs --teacher")
        if self.teacher and (self.head or self.single_cls):
            raise ConfigError("--teacher teaches a detector its classes, so it cannot go with --head or --single-cls")
        if self.head:
            self.refuse(["single_cls"], "a head tells classes apart")
        if self.two_stages:
            self.refuse(["refine"], "with --cfg the head names all of the new detector's boxes")
        elif self.head:
            for name in filter(self.is_set, _DETECTOR_OPTIONS):
                raise ConfigError(f"{flag_of(name)} is for training a detector; add --cfg to train one before the head")

    @property
    def two_stages(self) -> bool:
        """Whether the run trains a detector, and then a head behind it."""
        return bool(self.cfg and self.head)


@dataclass(frozen=True, kw_only=True)
class PredictOptions(RuntimeOptions):
    imgsz: tuple[int, ...] | None = option(None, "longest side, or height and width (default: as trained)", **_IMGSZ)
    conf_thres: float | None = option(
        None,
        f"lowest confidence (default: {DEFAULT_CONFIDENCE}, which a -tr model applies to objectness)",
        aliases=("--conf",),
        low=0,
        high=1,
    )
    iou_thres: float | None = option(
        None,
        f"overlap that drops the weaker box (default: {DEFAULT_IOU}; in val.py {YOLOV5_VAL_IOU} for a baseline)",
        low=0,
        high=1,
    )
    max_det: int | None = option(DEFAULT_MAX_DET, "most boxes a picture", low=1)
    classes: tuple[int | str, ...] | None = option(None, "keep only these classes, by id or name")
    agnostic_nms: bool = option(False, "let overlapping boxes suppress each other whatever their classes")
    augment: bool = option(False, "also look at two smaller copies, one mirrored unless training had no flips")
    tile: int | None = option(None, "also look at overlapping tiles of this many pixels, for small objects", low=32)
    answer_thres: float = option(0.7, "below this probability, answer with a coarser level", low=0, high=1)
    unknown_thres: float = option(0.005, "call objects unknown below this familiarity; 0 never does", low=0, high=1)
    half: bool = option(False, "fp16 on a GPU; on a CPU the same as --precision auto")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.imgsz is not None and len(self.imgsz) not in (1, 2):
            raise ConfigError("--imgsz takes one size, or a height and a width")
        if self.precision not in ("auto", "fp16"):
            self.refuse(["half"], f"--precision {self.precision} is given too")


@dataclass(frozen=True, kw_only=True)
class ModelRunOptions(PredictOptions, RunOptions):
    weights: str = option(DEFAULT_WEIGHTS, "checkpoint or export; official YOLOv5 weights are downloaded by name")
    save_txt: bool = option(False, "write boxes as YOLO label files")
    save_conf: bool = option(False, "add the confidence to --save-txt rows")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.save_txt:
            self.refuse(["save_conf"], "it needs --save-txt")


@dataclass(frozen=True, kw_only=True)
class ValOptions(ModelRunOptions, DataOptions):
    task: str = option(
        "val",
        "the split to score",
        choices=("train", "val", "test", "all"),
        hint="every run reports its speed by stage",
    )
    batch_size: int = option(32, "most pictures a step", aliases=("--batch",), low=1)
    conf_thres: float | None = option(0.001, "lowest confidence", aliases=("--conf",), low=0, high=1)
    max_det: int | None = option(
        None, f"most boxes a picture (default: {DEFAULT_VAL_MAX_DET}, or twice the fullest picture's objects)", low=1
    )
    verbose: bool = option(False, "print every class, even when there are 50 or more")
    save_json: bool = option(False, "write detections and labels as COCO JSON")
    wanted_precision: float = option(0.95, "report the --conf-thres that gives this precision", low=0, high=1)
    open_set: bool = option(False, "allow classes that the model lacks, and score how well it calls them unknown")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.answer_thres:
            self.refuse(["answer_thres"], "val.py scores the classes, and each level apart")
        if self.single_cls:
            self.refuse(["open_set"], "with --single-cls no class is unknown")

    @classmethod
    def after(cls, training: TrainOptions) -> "ValOptions":
        """For validating during and after that training."""
        shared: Any = {name: getattr(training, name) for name in ("device", "precision", "workers", "noplots")}
        return cls(batch_size=2 * (training.batch_size or DEFAULT_BATCH_SIZE), **shared)


@dataclass(frozen=True, kw_only=True)
class DetectOptions(ModelRunOptions):
    source: str | None = option(None, "picture, video, folder, glob, .txt list, URL, camera number or .streams list")
    data: str | None = option(None, "a data set YAML with `names`: stop unless the model has all of those classes")
    save_format: int = option(0, "--save-txt rows: 0 centre and size, 1 corners", choices=(0, 1))
    save_crop: bool = option(False, "write each box as a picture, in a folder for its class")
    save_csv: bool = option(False, "write predictions.csv")
    save_json: bool = option(False, "write predictions.json")
    nosave: bool = option(False, "write no annotated pictures or videos")
    visualize: bool = option(False, "write each box with the attention that it was given")
    view_img: bool = option(False, "show results in a window; q stops")
    line_thickness: int | None = option(None, "box outline in pixels (default: by picture size)", low=1, high=100)
    hide_labels: bool = option(False, "draw no names")
    hide_conf: bool = option(False, "draw no confidences")
    vid_stride: int = option(1, "use every Nth frame of a video", low=1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.save_txt:
            self.refuse(["save_format"], "it needs --save-txt")


@dataclass(frozen=True, kw_only=True)
class CheckOptions(Options):
    data: str | None = option(None, _DATA, positional=True)


@dataclass(frozen=True, kw_only=True)
class AddClassOptions(RuntimeOptions):
    weights: str | None = option(None, "an MAA checkpoint")
    name: str | None = option(None, "the new class")
    source: tuple[str, ...] | None = option(None, "pictures, folders or globs that show it (default: the name alone)")
    crops: bool = option(False, "the pictures are cut to the object already, so the detector need not find it")
    group: tuple[str, ...] | None = option(None, "its place in the hierarchy, as in make=Audi 'model=Audi TT'")
    output: str | None = option(None, "the new checkpoint")


@dataclass(frozen=True, kw_only=True)
class ExportOptions(Options):
    weights: str = option(DEFAULT_WEIGHTS, "checkpoint; the exports are written beside it")
    include: tuple[str, ...] = option(("onnx",), "formats, such as onnx and openvino")
    imgsz: int | None = option(None, "the size that it runs at unless told another (default: as trained)", **_IMGSZ)
    int8: bool = option(False, "quantise, calibrated on --data")
    data: str | None = option(None, "the data set to score the export on, and to calibrate --int8 on")
    dynamic: bool = option(False, "variable batch and picture size (always on)")
    simplify: bool = option(False, "fold constants (always on)")
    device: str = option(
        "cpu", "where the export is made", choices=("cpu",), hint="leave it out, since the result runs on any device"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.int8 and not self.data:
            raise ConfigError("--int8 needs --data, to calibrate on and to check its accuracy")
