import re
from pathlib import Path

import minecake

KERNEL = Path(minecake.__file__).parent
OPTIONAL_FEATURE = re.compile(r"(?<![a-z])(pet|gang|crate|auction|koth|fragment)s?(?![a-z])")


def is_handwritten(path):
    """Leave out generated code, migrations and the outlines of released settings."""
    exempt = {"__pycache__", "migrations", "releases", "default"}
    return path.is_file() and "_pb2" not in path.name and exempt.isdisjoint(path.parts)


def test_the_kernel_names_no_optional_feature():
    files = [path for path in KERNEL.rglob("*") if is_handwritten(path)]
    assert KERNEL / "ledger/book.py" in files
    naming = {}
    for path in files:
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", path.read_text()).lower()
        if found := OPTIONAL_FEATURE.findall(words):
            naming[str(path.relative_to(KERNEL))] = found
    assert naming == {}
