"""Ways to spoil a stored file, each by a given source of chance."""

import io
import json
import zipfile
from contextlib import contextmanager

import numpy as np
from hypothesis import strategies as st

CHANCES = st.randoms(use_true_random=True)
"""Hypothesis draws only the seed, so that damage falls evenly over a file."""
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    7,
    0.5,
    10**30,
    1e308,
    "",
    "x",
    "\0",
    [],
    [[]],
    ["x"],
    {},
    {"x": 1},
]


def spoilt_bytes(data, chance):
    """Cut short, or with a bit flipped, as often as not in the header."""
    if not data:
        return b"\0"
    place = chance.randrange(min(len(data), chance.choice([128, len(data)])))
    if chance.random() < 0.2:
        return data[:place]
    return data[:place] + bytes([data[place] ^ 1 << chance.randrange(8)]) + data[place + 1 :]


def spoilt_value(value, chance, stop=0.1):
    """JSON with one part dropped, or of another type or size."""
    if not (value and isinstance(value, dict | list)) or chance.random() < stop:
        return chance.choice(ODD_VALUES)
    value = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.1:
        del value[key]
    else:
        value[key] = spoilt_value(value[key], chance, stop)
    return value


def spoilt_json(data, chance):
    if chance.random() < 0.03:
        return b"[" * 100_000
    return json.dumps(spoilt_value(json.loads(data), chance)).encode()


def spoilt_array(data, chance):
    """An `.npy` file of another shape or type, or one that declares a huge size."""
    array, out = np.load(io.BytesIO(data)), io.BytesIO()
    if chance.random() < 0.2:
        shape = chance.choice([(10**13,), (10**13, 0), (2**40, 2**40), (-1,), (10**30,)])
        header = {"descr": array.dtype.str, "fortran_order": False, "shape": shape}
        np.lib.format.write_array_header_1_0(out, header)
        return out.getvalue() + array.tobytes()
    changes = [
        lambda: array[:-1],
        lambda: array[..., :1],
        lambda: array[:0],
        lambda: array[None],
        lambda: array[::-1],
        lambda: array.T,
        lambda: np.array(1),
        lambda: array.astype(float),
        lambda: array.astype(str),
        lambda: np.zeros_like(array),
        lambda: np.full(array.shape, np.nan),
        lambda: np.full(array.shape, chance.choice([-5, 2**31 - 1])),
    ]
    np.save(out, chance.choice(changes)())
    return out.getvalue()


def spoilt_zip(data, chance):
    """A sound archive with one part spoilt or missing."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        parts = {name: old.read(name) for name in old.namelist()}
        name = chance.choice(list(parts))
        if "description.npy" in parts and chance.random() < 0.4:
            described = np.load(io.BytesIO(parts["description.npy"])).item()
            np.save(text := io.BytesIO(), spoilt_json(described, chance).decode())
            parts["description.npy"] = text.getvalue()
        elif chance.random() < 0.1:
            del parts[name]
        else:
            parts[name] = spoilt(name, parts[name], chance)
        for name, part in parts.items():
            new.writestr(name, part)
    return out.getvalue()


def spoilt(name, data, chance):
    ways = {"json": spoilt_json, "npy": spoilt_array, "npz": spoilt_zip, "xlsx": spoilt_zip}
    way = ways.get(name.rpartition(".")[2], spoilt_bytes)
    is_raw = name == "description.npy" or chance.random() < 0.4
    return (spoilt_bytes if is_raw else way)(data, chance)


@contextmanager
def spoiling(path, chance):
    """Spoils a file, or one file of a folder, and puts it back afterwards."""
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if file.is_file())
        path = path / "manifest.json" if chance.random() < 0.2 else chance.choice(files)
    data = path.read_bytes()
    path.unlink()  # An earlier example may still map it.
    path.write_bytes(spoilt(path.name, data, chance))
    try:
        yield
    finally:
        path.unlink()
        path.write_bytes(data)
