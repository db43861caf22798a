"""An OpenID Connect server on loopback: oidc-provider-mock, which is Authlib's server behind a login form."""

from contextlib import ExitStack
from uuid import uuid4

import httpx
from oidc_provider_mock import run_server_in_thread

CLIENT = "risktrace"


class IdentityProvider:
    def __init__(self):
        self._running = ExitStack()
        server = self._running.enter_context(run_server_in_thread(require_nonce=True))
        self.url = f"http://localhost:{server.server_port}"

    def account(self, claims):
        """Returns the name to type into its form."""
        httpx.put(
            f"{self.url}/users/{(name := uuid4().hex)}", json=claims, trust_env=False
        ).raise_for_status()
        return name

    def close(self):
        self._running.close()
