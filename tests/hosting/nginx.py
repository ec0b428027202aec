"""Real nginx, with the configuration that the hosting page shows."""

import ssl
import subprocess
from urllib.parse import urlsplit

from tests.hosting.client import Client
from tests.hosting.manual import block
from tests.hosting.programs import need
from tests.hosting.server import PATIENCE, free_port, listening, wait_for

NAME = "puzzles.example.org"
# What a system's own nginx.conf would supply, and a header that tells the tests which node answered.
FRAME = """
daemon off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    add_header X-Node $upstream_addr always;
    include site.conf;
}
"""


def make_certificate(folder):
    """A self-signed certificate for the site's name and for loopback, and its key."""
    certificate, key = folder / "fullchain.pem", folder / "privkey.pem"
    request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -addext subjectAltName=DNS:{NAME},IP:127.0.0.1"
    subprocess.run([need("openssl"), *request.split(), "-out", certificate, "-keyout", key], check=True)
    return certificate, key


class Nginx:
    def __init__(self, folder, sub_path="", edit=str):
        """`edit` changes the manual's block as a host might."""
        self.folder, self.sub_path, self.edit = folder, sub_path, edit
        self.port, self.plain_port = free_port(), free_port()
        self.node_ports = [free_port(), free_port()]
        self.url = f"https://{NAME}:{self.port}{sub_path}"

    def __enter__(self):
        program = need("nginx")
        self.tls = ssl.create_default_context(cafile=make_certificate(self.folder)[0])
        # Over TLS 1.3 the socket client loses a handshake now and then, probably because one of its threads
        # reads the session tickets while another writes.
        self.tls.maximum_version = ssl.TLSVersion.TLSv1_2
        (self.folder / "nginx.conf").write_text(FRAME)
        (self.folder / "site.conf").write_text(self._configuration())
        self.process = subprocess.Popen([program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])
        wait_for(lambda: listening(self.port) or self.process.poll() is not None, "nginx")
        assert self.process.poll() is None
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def client(self, **options):
        return Client(self.url, via=urlsplit(f"https://127.0.0.1:{self.port}"), tls=self.tls, **options)

    def _configuration(self):
        text = self.edit(block("hosts.md", "nginx"))
        for shown, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{self.node_ports[0]}",
            "127.0.0.1:8001": f"127.0.0.1:{self.node_ports[1]}",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "/etc/ssl/puzzlesite": str(self.folder),
            "location / ": f"location {self.sub_path}/ ",
        }.items():
            assert shown in text
            text = text.replace(shown, ours)
        return text
