"""Sends what a Python program addresses to Stripe, Slack or GitHub to twincheck's relay.

Python imports this file at start-up, from PYTHONPATH. It patches each module only when the program imports it, so
it adds next to nothing to a start, and then runs the sitecustomize that it stands in front of.
"""

from __future__ import annotations

import os
import sys
from importlib.machinery import PathFinder

TYPE_CHECKING = False  # Importing typing would take longer than all the rest.
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any

DOMAINS = tuple("." + domain for domain in os.environ.get("TWINCHECK_DOMAINS", "").split(",") if domain)
RELAY = ("127.0.0.1", int(os.environ.get("TWINCHECK_RELAY_PORT", "0")))
AUTHORITY = os.environ.get("TWINCHECK_RELAY_CA")


def is_vendor(host: object) -> bool:
    if isinstance(host, bytes):
        host = host.decode("latin-1")
    return isinstance(host, str) and ("." + host.lower().rstrip(".")).endswith(DOMAINS)


def around(owner: object, name: str) -> Callable[[Callable[..., Any]], None]:
    """Replaces a function with the decorated one, which is given the original first."""

    def replace(wrapper: Callable[..., Any]) -> None:
        original = getattr(owner, name, None)
        if original is not None:
            setattr(owner, name, lambda *args, **kwargs: wrapper(original, *args, **kwargs))

    return replace


def patch_socket(socket: ModuleType) -> None:
    """No vendor's name is looked up. A client that keeps its own port finds nothing on loopback, and so fails closed."""

    @around(socket, "getaddrinfo")
    def getaddrinfo(original: Callable[..., Any], host: object, port: object, *args: object, **kwargs: object) -> object:
        if is_vendor(host):
            return [(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", RELAY)]
        return original(host, port, *args, **kwargs)

    def gethostbyname(original: Callable[..., Any], host: object) -> object:
        return original(RELAY[0] if is_vendor(host) else host)

    def connect(original: Callable[..., Any], self: object, address: object) -> object:
        return original(self, RELAY if isinstance(address, tuple) and is_vendor(address[0]) else address)

    around(socket, "gethostbyname")(gethostbyname)
    around(socket, "gethostbyname_ex")(gethostbyname)
    around(socket.socket, "connect")(connect)
    around(socket.socket, "connect_ex")(connect)


def patch_ssl(ssl: ModuleType) -> None:
    """A vendor's name is checked against the run's authority, and that authority counts for no other name."""
    context_class = ssl.SSLContext  # truststore may replace it later.

    def trusting_the_relay(position: int) -> Callable[..., Any]:
        def wrap(original: Callable[..., Any], self: object, *args: object, **kwargs: object) -> object:
            if is_vendor(args[position] if len(args) > position else kwargs.get("server_hostname")):
                self = context_class(ssl.PROTOCOL_TLS_CLIENT)
                context_class.load_verify_locations(self, AUTHORITY)
            return original(self, *args, **kwargs)

        return wrap

    around(context_class, "wrap_socket")(trusting_the_relay(4))
    around(context_class, "wrap_bio")(trusting_the_relay(3))


def patch_http_client(client: ModuleType) -> None:
    """urllib and urllib3 would ask the user's proxy for the vendor. The relay takes the proxy's place."""

    @around(client.HTTPConnection, "set_tunnel")
    def set_tunnel(original: Callable[..., Any], self: Any, host: str, *args: object, **kwargs: object) -> None:
        original(self, host, *args, **kwargs)
        if is_vendor(host.partition(":")[0]):
            self.host, self.port = RELAY


def patch_httpx(httpx: ModuleType) -> None:
    """A request for a vendor skips the transports that lead to proxies."""

    def transport_for_url(original: Callable[..., Any], self: Any, url: Any) -> object:
        return self._transport if is_vendor(url.host) else original(self, url)

    around(httpx.Client, "_transport_for_url")(transport_for_url)
    around(httpx.AsyncClient, "_transport_for_url")(transport_for_url)


def patch_httpcore(backends: ModuleType) -> None:
    """httpx's asynchronous side keeps its own port, and under uvloop does not ask the socket module at all."""

    @around(backends.AutoBackend, "connect_tcp")
    def connect_tcp(original: Callable[..., Any], self: object, host: str, port: int, *args: object, **kwargs: object) -> object:
        return original(self, *(RELAY if is_vendor(host) else (host, port)), *args, **kwargs)


def patch_aiohttp(connector: ModuleType) -> None:
    """aiohttp may have a resolver of its own, and has its own way to a proxy."""

    @around(connector.TCPConnector, "_resolve_host")
    async def resolve_host(original: Callable[..., Any], self: object, host: str, port: int, *args: object, **kwargs: object) -> object:
        if not is_vendor(host):
            return await original(self, host, port, *args, **kwargs)
        return [{**found, "hostname": host} for found in await original(self, *RELAY, *args, **kwargs)]

    @around(connector.TCPConnector, "_create_proxy_connection")
    def create_proxy_connection(original: Callable[..., Any], self: Any, request: Any, *args: object, **kwargs: object) -> object:
        if is_vendor(request.url.host):
            return self._create_direct_connection(request, *args, **kwargs)
        return original(self, request, *args, **kwargs)


PATCHES = {
    "socket": patch_socket,
    "ssl": patch_ssl,
    "http.client": patch_http_client,
    "httpx": patch_httpx,
    "httpcore._backends.auto": patch_httpcore,
    "aiohttp.connector": patch_aiohttp,
}


class PatchingLoader:
    """Stands in for a module's loader until the module has run."""

    def __init__(self, loader: Any) -> None:
        self.loader = loader

    def __getattr__(self, name: str) -> object:
        return getattr(self.loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self.loader
        self.loader.exec_module(module)
        PATCHES[module.__name__](module)


class PatchingFinder:
    """Lets the other finders find a module, and has it patched once it has run."""

    def __init__(self) -> None:
        self.finding: set[str] = set()

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in PATCHES or name in self.finding:  # Another such finder may ask this one in turn.
            return None
        self.finding.add(name)
        try:
            specs = (finder.find_spec(name, path, target) for finder in sys.meta_path if hasattr(finder, "find_spec"))
            spec: Any = next(filter(None, specs), None)
        finally:
            self.finding.discard(name)
        if spec is not None and spec.loader is not None:
            spec.loader = PatchingLoader(spec.loader)
        return spec  # type: ignore[no-any-return]


def install() -> None:
    for name, patch in PATCHES.items():
        if name in sys.modules:
            patch(sys.modules[name])
    sys.meta_path.insert(0, PatchingFinder())


def run_the_next_sitecustomize() -> None:
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != here]
    spec = PathFinder.find_spec("sitecustomize")
    if spec is not None and spec.loader is not None:
        from importlib.util import module_from_spec

        sys.modules["twincheck_redirect"] = sys.modules["sitecustomize"]
        sys.modules["sitecustomize"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


install()
run_the_next_sitecustomize()
