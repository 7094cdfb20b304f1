"""Runs yolotr commands on a simulated accelerator: `python -m tests.simulated_device 'train ...' 'val ...'`.

Its tensors keep their values on the CPU, and follow the stricter of CUDA's and MPS's rules: no mixing with host
tensors, no NumPy, no float64, no fused optimizers and no unwaited uploads. A training step may not wait for it.
Registering a device changes torch for good, so this is a process of its own.
"""

import copy
import shlex
import sys
import traceback

import numpy as np
import torch
from torch.overrides import TorchFunctionMode
from torch.utils import _foreach_utils, backend_registration
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from yolotr.cli.main import run
from yolotr.system import devices as runtime

backend_registration._setup_privateuseone_for_python_backend("sim")
torch.sim.get_amp_supported_dtype = lambda: [torch.float16, torch.bfloat16]
_foreach_utils._get_foreach_kernels_supported_devices = lambda: ["cuda"]

DEVICE = torch.device("sim:0")
aten = torch.ops.aten
TAKE_HOST_INDICES = {aten.index, aten.index_put, aten.index_put_, aten._index_put_impl_}
CONVERSIONS = {aten.to, aten.type_as, aten.item, aten.is_nonzero}
NEED_A_VALUE = {aten._local_scalar_dense, aten.nonzero}
COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd


class DeviceTensor(torch.Tensor):
    __torch_function__ = torch._C._disabled_torch_function_impl

    def __new__(cls, host):
        assert host.dtype != torch.float64, "MPS has no float64"
        layout = {"strides": host.stride(), "storage_offset": host.storage_offset()}
        return cls._make_wrapper_subclass(cls, host.shape, dtype=host.dtype, device=DEVICE, **layout)

    def __init__(self, host):
        self.host = host

    @classmethod
    def __torch_dispatch__(cls, op, types, args=(), kwargs=None):
        return execute(op, args, kwargs or {})

    def __tensor_flatten__(self):
        return ["host"], None

    @classmethod
    def __tensor_unflatten__(cls, parts, *_):
        return cls(parts["host"])

    def __deepcopy__(self, memo):
        twin = DeviceTensor(copy.deepcopy(self.host.detach()))
        return torch.nn.Parameter(twin, self.requires_grad) if isinstance(self, torch.nn.Parameter) else twin

    def __reduce_ex__(self, protocol):
        return self.detach().cpu().__reduce_ex__(protocol)

    def __repr__(self):
        return f"DeviceTensor({self.host})"

    def tolist(self):
        return self.cpu().tolist()


def is_simulated(value):
    return isinstance(value, DeviceTensor) or (isinstance(value, torch.device) and value.type == DEVICE.type)


def to_host(value):
    if not is_simulated(value):
        return value
    return value.host if isinstance(value, DeviceTensor) else torch.device("cpu")


def check_rules(op, args, kwargs, tensors, leaves_device):
    family = op.overloadpacket
    from_host = any(not is_simulated(tensor) and tensor.ndim for tensor in tensors)
    if from_host and any(map(is_simulated, tensors)) and family is not aten.copy_:
        assert family in TAKE_HOST_INDICES and is_simulated(args[0]), f"{op} mixes devices"
    assert not (from_host and kwargs.get("non_blocking")), "MPS may read the source after it is freed"
    assert "_fused_" not in op.name() or "attention" in op.name(), f"{op} is not on every device"
    if leaves_device or family in NEED_A_VALUE:
        callers = {frame.f_code.co_name for frame, _ in traceback.walk_stack(None)}
        assert "losses" not in callers, f"{op} makes a training step wait for the device"


def execute(op, args, kwargs):
    leaves = tree_leaves((args, kwargs))
    if not any(map(is_simulated, leaves)):
        return op(*args, **kwargs)
    if op.overloadpacket is aten._has_compatible_shallow_copy_type:
        return False
    if (op.overloadpacket in CONVERSIONS or op.is_view) and op.has_kernel_for_dispatch_key(COMPOSITE):
        with Simulation():
            return op._op_dk(COMPOSITE, *args, **kwargs)
    tensors = [leaf for leaf in leaves if isinstance(leaf, torch.Tensor)]
    leaves_device = kwargs.get("device") == torch.device("cpu")
    check_rules(op, args, kwargs, tensors, leaves_device)
    kernel = aten.convolution.default if op.overloadpacket is aten.convolution_overrideable else op
    result = kernel(*tree_map(to_host, args), **tree_map(to_host, kwargs))
    if leaves_device:
        return result
    written = {id(to_host(tensor)): tensor for tensor in tensors} if op._schema.is_mutable else {}

    def to_device(host):
        given = written.get(id(host))
        if given is not None and (given.shape, given.stride()) == (host.shape, host.stride()):
            return given
        with torch.inference_mode(args[0].is_inference() if op.is_view else torch.is_inference_mode_enabled()):
            return DeviceTensor(host)

    return tree_map_only(torch.Tensor, to_device, result)


class Simulation(TorchDispatchMode):
    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        return execute(op, args, kwargs or {})


class Literals(TorchFunctionMode):
    """Tensors that are made from Python values never reach the dispatcher, so they are made on the host and moved."""

    def __torch_function__(self, function, types, args=(), kwargs=None):
        kwargs = kwargs or {}
        if function is torch.tensor and is_simulated(kwargs.get("device")):
            return function(*args, **kwargs | {"device": "cpu"}).to(DEVICE)
        if function is torch.Tensor.new_tensor and is_simulated(args[0]):
            return args[0].host.new_tensor(args[1]).to(DEVICE)
        if function is torch.Tensor.__getitem__ and is_simulated(args[0]):
            indices = args[1] if isinstance(args[1], tuple) else (args[1],)
            args = args[0], tuple(torch.as_tensor(i) if isinstance(i, np.ndarray | list) else i for i in indices)
        return function(*args, **kwargs)


def main(commands):
    from tests.heads import register_modalities

    register_modalities()
    runtime._device = lambda name: torch.device("cpu") if name == "cpu" else DEVICE
    with Literals(), Simulation(), torch.autograd.set_multithreading_enabled(False):
        for command, *flags in map(shlex.split, commands):
            if code := run(command, flags):
                return code
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
