"""`requirements.txt`, which `Procfile` hosts install from."""

import re
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support import ROOT

*PINS, LAST = re.findall(r"(?m)^[^#\n].*", (ROOT / "requirements.txt").read_text())


def test_every_line_is_a_plain_pin_and_the_last_installs_the_command():
    assert [pin for pin in PINS if not re.fullmatch(r"[\w.-]+==[\w.]+( ; [^:/@]+)?", pin)] == []
    assert LAST == "."


def test_every_dependency_is_pinned_at_a_version_that_the_project_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pinned = {canonicalize_name(pin.partition("==")[0]): re.split("==| ", pin)[1] for pin in PINS}

    for line in project["dependencies"] + project["optional-dependencies"]["postgres"]:
        needed = Requirement(line)
        assert pinned[canonicalize_name(needed.name)] in needed.specifier, line
