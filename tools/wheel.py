"""Hatchling's hook: builds the site into the wheel, as colorlines/site."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    """A build hook that builds the site in a temporary folder and adds it to the wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # An editable install serves the checkout's dist/.
            return
        # Hatchling loads this file by its path, so the checkout is not importable until now.
        sys.path.insert(0, self.root)
        from tools.project import BuildError  # noqa: PLC0415
        from tools.site.assemble import build  # noqa: PLC0415

        self._site = tempfile.TemporaryDirectory()  # It lasts as long as this hook.
        try:
            build(Path(self._site.name))
        except BuildError as error:
            sys.exit(f"error: {error}")
        build_data["force_include"][self._site.name] = "colorlines/site"
