"""Tests of typeset pages need Pango, which a machine may lack."""

import subprocess
import sys
from functools import cache

import pytest


@cache
def has_pango():
    return subprocess.run([sys.executable, "-c", "import weasyprint"], capture_output=True).returncode == 0


def skip_without_pango():
    if not has_pango():
        pytest.skip("Pango is not installed; docs/booklets.md says how to get it")
