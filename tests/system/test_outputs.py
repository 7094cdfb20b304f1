import signal

import pytest

from yolotr.system.outputs import SignalGate


def test_a_signal_waits_at_the_gate():
    done = []
    with pytest.raises(KeyboardInterrupt), SignalGate() as gate:
        try:
            with gate.opened():
                with gate.shut():
                    signal.raise_signal(signal.SIGINT)
                    done.append("frame")
                done.append("next frame")
        finally:
            signal.raise_signal(signal.SIGINT)
            done.append("closing")
    assert done == ["frame", "closing"] and signal.getsignal(signal.SIGINT) is signal.default_int_handler
