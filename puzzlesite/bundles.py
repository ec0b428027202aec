"""Serves a script or a stylesheet with all that it imports inside it, so that a browser fetches it in one request.

The stock bundlers need Node, which `make run` does without. This one reads only these forms, and raises on any other:

    import { one, other } from "./relative.js";      export function ...      @import "relative.css";
    import "./relative.js";                          export class ...         @import "../games/*/each.css";
                                                     export const ...
"""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.contrib.staticfiles.finders import AppDirectoriesFinder
from django.core.files.storage import FileSystemStorage

IMPORT = {
    ".js": re.compile(r'^import (?:\{(?P<names>[\w\s,]+)\} from )?"(?P<path>\.[^"]+)";$', re.MULTILINE),
    ".css": re.compile(r'^@import "(?P<path>[^"]+)";$', re.MULTILINE),
}
EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
UNSUPPORTED = re.compile(r"^(?:import|export|@import)\b.*", re.MULTILINE)
RELATIVE_URL = re.compile(r'url\("([^"#:]+)"\)')

Read = Callable[[str], str]  # Returns the text of the static file that has a name.


def bundle(name: str, read: Read) -> str:
    """Join a file to its imports. Each comes once, before whatever needs it."""
    sources: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"{name} imports itself, through {importers[-1]}.")
        if name not in sources:
            text = read(name)
            for match in IMPORT[Path(name).suffix].finditer(text):
                add(_resolve(name, match["path"]), (*importers, name))
            sources[name] = text

    add(name, ())
    if name.endswith(".css"):
        joined = "\n".join(_stylesheet(part, text, name) for part, text in sources.items())
    else:
        joined = "\n".join(["const modules = {};", *(_module(part, sources) for part in sources)])
    if unsupported := UNSUPPORTED.search(joined):
        raise ValueError(f"{name} cannot be bundled with this line: {unsupported[0]}")
    return joined


def _module(name: str, sources: dict[str, str]) -> str:
    """Wrap a script in a function that returns its exports, so that its other names stay its own."""

    def look_up(match: re.Match[str]) -> str:
        imported, names = _resolve(name, match["path"]), re.findall(r"\w+", match["names"] or "")
        if missing := set(names) - set(EXPORT.findall(sources[imported])):
            raise ValueError(f"{name} imports {min(missing)}, which {imported} does not export.")
        return f'const {{ {", ".join(names)} }} = modules["{imported}"];' if names else ""

    body = EXPORT.sub("", IMPORT[".js"].sub(look_up, sources[name]))
    return f'modules["{name}"] = (() => {{\n{body}return {{ {", ".join(EXPORT.findall(sources[name]))} }};\n}})();\n'


def _stylesheet(name: str, text: str, bundle_name: str) -> str:
    """Drop a stylesheet's imports, and make its pictures' addresses relative to the bundle."""

    def move(match: re.Match[str]) -> str:
        return f'url("{posixpath.relpath(_resolve(name, match[1]), posixpath.dirname(bundle_name))}")'

    return RELATIVE_URL.sub(move, IMPORT[".css"].sub("", text))


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


class BundleFinder(AppDirectoriesFinder):
    """Finds the apps' static files, with a bundle in place of each one that imports others and exports nothing."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sources = AppDirectoriesFinder()
        self.bundles = FileSystemStorage(settings.BUNDLE_ROOT)

    def find_in_app(self, app: str, path: str) -> str | None:
        found = super().find_in_app(app, path)
        return self.bundles.path(path) if found and self._build(path) else found

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, Any]]:
        for path, storage in super().list(ignore_patterns):
            yield path, self.bundles if self._build(path) else storage

    def _build(self, path: str) -> bool:
        """Bring a file's bundle up to date, and return whether it has one."""
        name, imports = Path(path).as_posix(), IMPORT.get(Path(path).suffix)
        if not imports or not imports.search(source := self._read(name)) or EXPORT.search(source):
            return False
        content, file = bundle(name, self._read).encode(), Path(self.bundles.path(name))
        if not file.exists() or file.read_bytes() != content:
            # The file is replaced in one step, because another thread may be serving it.
            file.parent.mkdir(parents=True, exist_ok=True)
            (unfinished := file.with_name(uuid4().hex)).write_bytes(content)
            unfinished.replace(file)
        return True

    def _read(self, name: str) -> str:
        """A name with a `*` reads as all the files that match it, so that the site need not name its games."""
        if "*" in name:
            files = (file for storage in self.storages.values() for file in sorted(Path(storage.location).glob(name)))
            return "\n".join(file.read_text(encoding="utf-8") for file in files)
        if not (found := self.sources.find(name)):
            raise ValueError(f"{name} is imported, but no app has such a static file.")
        return Path(found).read_text(encoding="utf-8")
