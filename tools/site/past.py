"""The site as it was at an earlier commit, built by that commit's own tools."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

from tools.project import ROOT, cached, run


def site_at(commit: str) -> Path | None:
    """The folder of the built site, or None in a copy of the project that lacks the commit."""
    try:
        line = ["git", "archive", "--format=zip", commit]
        source = subprocess.run(line, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None

    def build(folder: Path) -> None:
        zipfile.ZipFile(io.BytesIO(source)).extractall(folder)
        run([sys.executable, "-m", "tools.site"], f"could not build commit {commit}", folder)

    return cached("past-sites", {"commit.txt": commit.encode()}, build) / "dist"
