"""Debian's nginx with the settings that it comes with, moved to a folder and to loopback."""

import re
import socket
import subprocess
import time
from pathlib import Path

from tests.browser.platform.host import Host
from tests.programs import need
from tools.project import CACHE

# .ci/run unpacks the packages there, because installing them would start a server.
ROOTS = [CACHE / "nginx", Path("/")]


class Nginx(Host):
    def _start(self):
        root = next((root for root in ROOTS if (root / "etc/nginx/sites-available").exists()), None)
        need("Debian's nginx", root)
        self._folder.mkdir()
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = free.getsockname()
        config = self._folder / "nginx.conf"
        config.write_text(self._settings(root / "etc/nginx", address[1]), encoding="utf-8")
        line = [root / "usr/sbin/nginx", "-c", config, "-g", "daemon off; master_process off;"]
        process = self._running.enter_context(subprocess.Popen(line))
        self._running.callback(process.terminate)
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(address) == 0:
                    return f"http://127.0.0.1:{address[1]}/"
            time.sleep(0.02)
        raise RuntimeError("nginx did not start")

    def _settings(self, stock, port):
        site = (stock / "sites-available/default").read_text(encoding="utf-8")
        site = re.sub(r"(?m)^\s*listen .*", "", site).replace("/var/www/html", str(self._folder))
        site = re.sub(r"(?m)^server \{", f"server {{ listen 127.0.0.1:{port};", site)
        for kind in ("client_body", "fastcgi", "proxy", "scgi", "uwsgi"):
            site += f"{kind}_temp_path {self._folder};\n"
        text = (stock / "nginx.conf").read_text(encoding="utf-8")
        text = text.replace("include /etc/nginx/sites-enabled/*;", site)
        text = re.sub(r"(?m)^\s*(user |include .*\*).*", "", text)
        text = re.sub(r"/var/log/nginx|/run(?=/nginx)", str(self._folder), text)
        return text.replace("/etc/nginx", str(stock))

    def bytes_sent(self):
        log = (self._folder / "access.log").read_text(encoding="utf-8")
        return sum(int(size) for size in re.findall(r'HTTP/1.1" \d+ (\d+)', log))
