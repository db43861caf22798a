"""An OpenID Connect provider on loopback. It signs in whoever `claims` says, without asking."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import RSAKey

CLIENT = "risktrace"


class IdentityProvider:
    def __init__(self):
        self.claims, self._key = {}, RSAKey.generate_key(2048, auto_kid=True)
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                address = urlsplit(self.path)
                if address.path != "/authorize":
                    return self.reply(owner._keys() if address.path == "/keys" else owner._description())
                asked = dict(parse_qsl(address.query))
                back = urlencode({"state": asked["state"], "code": asked["nonce"]})
                return self.reply({}, 302, {"Location": f"{asked['redirect_uri']}?{back}"})

            def do_POST(self):
                asked = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
                self.reply(owner._tokens(nonce=asked["code"]))

            def reply(self, content, status=200, headers=None):
                self.send_response(status)
                for name, value in {"Content-Type": "application/json", **(headers or {})}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(json.dumps(content).encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def _description(self):
        return {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
            "id_token_signing_alg_values_supported": ["RS256"],
        }

    def _keys(self):
        return {"keys": [self._key.as_dict(private=False)]}

    def _tokens(self, nonce):
        now = int(time.time())
        claims = {"iss": self.url, "aud": CLIENT, "sub": "1", "nonce": nonce, "iat": now, "exp": now + 600}
        signed = jwt.encode({"alg": "RS256", "kid": self._key.kid}, claims | self.claims, self._key)
        return {"access_token": "unused", "token_type": "Bearer", "id_token": signed}

    def close(self):
        self._server.shutdown()
        self._server.server_close()
