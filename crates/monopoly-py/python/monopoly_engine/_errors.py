"""The exceptions and the warning that are this package's own."""

import importlib
import sys
import warnings
from types import FrameType, ModuleType


class IllegalAction(ValueError):
    """The rules or the mask do not allow that action. Nothing has changed."""

    __module__ = "monopoly_engine"


class FileError(OSError, ValueError):
    """A file is wrong, or cannot be read or written. The message gives each line at fault."""

    __module__ = "monopoly_engine"


class FileWarning(UserWarning):
    """A file can be used, but may not say what was meant."""

    __module__ = "monopoly_engine"


def warn(message: str) -> None:
    """Issues a `FileWarning` at the line that called into this package."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__name__", "").startswith("monopoly_engine"):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, FileWarning, stacklevel=level)


def require(module: str, extra: str) -> ModuleType:
    """Imports an optional dependency, or says how to install it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        hint = f"this needs {module}: pip install {module}, or the extra monopoly-engine[{extra}]"
        raise ModuleNotFoundError(hint, name=module) from error
