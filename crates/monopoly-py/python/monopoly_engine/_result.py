"""A result in every form that the programs give it."""

import html
import io
import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _checks, _native
from ._checks import Path
from ._errors import require
from ._values import SetName

if TYPE_CHECKING:
    import pandas

# The columns that may hold nothing but names, which stay text even if they look like numbers.
_NAME_COLUMNS = ("name", "player", "against", "payer", "payee", "square", "variant", "files")

# A frame keeps the page's style from the notebook's. It grows to fit where scripts may run.
_FRAME = (
    '<iframe srcdoc="{page}" sandbox="allow-same-origin" title="Monopoly"'
    ' style="width:100%;height:40rem;border:0"'
    ' onload="const page=this.contentDocument.body;'
    "new ResizeObserver(()=>this.style.height=page.offsetHeight+2+'px').observe(page)\"></iframe>"
)


class Result(Mapping[str, Any]):
    """What a program would print. It reads like a dictionary of the program's JSON.

    `print` shows its text, and a notebook draws it.
    """

    def __init__(self, forms: "_native.Rendered") -> None:
        self._json, self._text, self._html = forms["json"], forms["text"], forms["html"]
        self._files, self._unguarded = dict(forms["files"]), dict(forms["unguarded"])

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `--format json`, as a new dictionary."""
        fields: dict[str, Any] = json.loads(self._json)
        return fields

    def to_json(self) -> str:
        """What `--format json` prints."""
        return self._json

    @property
    def tables(self) -> list[str]:
        """The names of its tables, which are those of the files that `--tables` writes."""
        return [name.removesuffix(".csv") for name in self._files if name.endswith(".csv")]

    def to_csv(self, table: str = "result") -> str:
        """One of its `tables`. The default is what `--format csv` prints."""
        return self._files[self._file_of(table)]

    def to_frame(self, table: str = "result") -> "pandas.DataFrame":
        """One of its `tables` as a pandas data frame."""
        frame: pandas.DataFrame = require("pandas", "pandas").read_csv(
            io.StringIO(self._unguarded[self._file_of(table)]),
            # Only an empty cell is missing: a player may be called "NA" or "None".
            keep_default_na=False,
            na_values=[""],
            dtype=dict.fromkeys(_NAME_COLUMNS, str),
        )
        if "set" in frame:
            names = [SetName(it) if isinstance(it, str) else it for it in frame["set"]]
            frame["set"] = require("pandas", "pandas").Series(names, dtype=object)
        return frame

    def to_html(self) -> str:
        """A web page that needs no network. Studies and reviews have charts, as with `--report`."""
        return self._html or f'<!DOCTYPE html><meta charset="utf-8">{as_html(self._text)}\n'

    def save(self, path: Path) -> None:
        """Writes it to a .json, .csv, .html or .txt file, whole or not at all."""
        path = _checks.path("path", path)
        forms = {
            "json": self.to_json,
            "csv": self.to_csv,
            "html": self.to_html,
            "txt": self.__str__,
        }
        extension = _checks.one_of("the file's extension", path.rpartition(".")[2].lower(), forms)
        _native.write_file(path, forms[extension]())

    def _file_of(self, table: str) -> str:
        return _checks.one_of("table", table, self.tables) + ".csv"

    @cached_property
    def _fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = json.loads(self._json, object_hook=_with_set_name)
        return fields

    def __getitem__(self, key: str) -> Any:
        return self._fields[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __repr__(self) -> str:
        return self._text.rstrip("\n")

    def _repr_html_(self) -> str:
        if self._html is None:
            return as_html(self._text)
        return _FRAME.format(page=self._html.replace("&", "&amp;").replace('"', "&quot;"))


def _with_set_name(fields: dict[str, Any]) -> dict[str, Any]:
    if isinstance(fields.get("set"), str):
        fields["set"] = SetName(fields["set"])
    return fields


def as_html(text: str) -> str:
    """`text` laid out as a terminal would."""
    return f'<pre style="line-height:1.2;white-space:pre;overflow-x:auto">{html.escape(text)}</pre>'
