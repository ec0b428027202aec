"""The linters of `make compatibility` refuse what old browsers lack."""

import subprocess
from pathlib import Path

import pytest

from tests.hosting.programs import cannot_run

HERE = Path(__file__).parent
NEW_SCRIPT = """\
AbortSignal.timeout(1);
form.requestSubmit();
reportError(error);
list.at(-1);
event.submitter;
structuredClone(list);
Object.hasOwn(list, "a");
crypto.randomUUID();
"""
NEW_STYLE = """\
a:has(b) { color: red; }
a { height: 100dvh; }
@media (width < 30rem) { a { color: red; } }
a { translate: 0 1px; }
a:popover-open { color: red; }
a { b { color: red; } }
"""


@pytest.mark.parametrize(
    ("linter", "name", "source"),
    [("eslint", "static/new.js", NEW_SCRIPT), ("stylelint", "static/new.css", NEW_STYLE)],
    ids=["scripts", "styles"],
)
def test_every_line_that_is_too_new_is_refused(linter, name, source):
    program = HERE / "node_modules" / ".bin" / linter
    if not program.exists():
        cannot_run("Run `make compatibility` first.")
    command = [program, "--config", f"{linter}.config.js", "--stdin", "--stdin-filename", name, "-f", "json"]
    done = subprocess.run(command, input=source, cwd=HERE, capture_output=True, text=True, check=False)
    report = done.stdout + done.stderr
    assert [line for number, line in enumerate(source.splitlines(), 1) if f'"line":{number},' not in report] == []
