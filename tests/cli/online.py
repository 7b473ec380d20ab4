"""A stand-in for the hosts of online sheets, on loopback."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness import not_under_wine

SIGN_IN = b"\n<!DOCTYPE html><html><title>Sign in</title>\n<p>a,b</p>\n<p>c,d</p></html>"
with_curl = not_under_wine("Wine has no curl")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        """An answer is a body, a status, an address to go on to, or a function that writes it all."""
        self.server.asked.append(self.path)
        answer = self.server.answers.get(self.path, 404)
        if callable(answer):
            return answer(self)
        self.send_response(200 if isinstance(answer, bytes) else 307 if isinstance(answer, str) else answer)
        if isinstance(answer, str):
            self.send_header("Location", answer)
        self.end_headers()
        self.wfile.write(answer if isinstance(answer, bytes) else b"name,cost\nError,1\n")

    def log_message(self, *arguments):
        pass


@contextmanager
def sheet_host():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answers, server.asked, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
