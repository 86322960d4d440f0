import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def position():
    return str(ROOT / "examples" / "position.toml")


@pytest.fixture
def program():
    """Runs one of the programs that `cargo test` has built, and gives its JSON or its text."""

    def run(line, form="json"):
        name, *flags = line.split()
        path = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug" / f"monopoly-{name}"
        command = [path, *flags, "--format", form]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        return json.loads(printed) if form == "json" else printed

    return run
