"""The real numpy, whose chance follows the run's seed."""

import importlib
from types import ModuleType
from typing import Any

from quarters.core.messages import Message
from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for

try:
    _numpy = importlib.import_module("numpy")
except ModuleNotFoundError:
    _advice = Message(
        "Put {name}.py beside the program, or install the package with pip.", name="numpy"
    )
    _text = f"No module named 'numpy'. {_advice.text(session.settings.language)}"
    raise ModuleNotFoundError(_text, name="numpy") from None

_seeds = session.chance.stream("numpy")


def _given_or_new(seed: Any) -> Any:
    return _seeds.getrandbits(32) if seed is None else seed


def _seeding(real: Any) -> Any:
    def __init__(self: Any, seed: Any = None, **options: Any) -> None:
        real.__init__(self, _given_or_new(options.pop("entropy", seed)), **options)

    return type(real.__name__, (real,), {"__init__": __init__, "__module__": "numpy.random"})


def _random() -> ModuleType:
    """Its functions are the methods of one generator, which here is the run's own."""
    real = importlib.import_module("numpy.random")
    state, module = real.RandomState(_given_or_new(None)), ModuleType(real.__name__)

    def seed(seed: Any = None) -> None:
        state.seed(seed := _given_or_new(seed))
        real.seed(seed)  # for packages that build on numpy

    names = vars(module)
    names.update(vars(real))
    names.update({name: getattr(state, name) for name in real.__all__ if hasattr(state, name)})
    classes = ("RandomState", "SeedSequence", "MT19937", "PCG64", "PCG64DXSM", "Philox", "SFC64")
    names.update({name: _seeding(names[name]) for name in classes})
    names.update(seed=seed, ranf=state.random_sample, sample=state.random_sample)
    names.update(default_rng=lambda seed=None: real.default_rng(_given_or_new(seed)))
    return module


def __load_submodule__(name: str) -> ModuleType:
    return _find("random") if name == "numpy.random" else importlib.import_module(name)


def _find(name: str) -> Any:
    """numpy imports its larger parts only when they are used."""
    if name not in _names:
        _names[name] = _random() if name == "random" else getattr(_numpy, name)
    return _names[name]


_names = globals()
stand_in_for(_numpy, _names)
_names.update(__getattr__=_find, __doc__=_numpy.__doc__)
