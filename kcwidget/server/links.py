"""The links to a running class."""

from __future__ import annotations

import io
import ipaddress
import socket

import psutil
import segno

from .settings import Settings

_EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def join_links(settings: Settings, port: int) -> list[str]:
    """One for each of this computer's addresses, the likeliest for a classroom first."""
    hosts = _room_addresses() if settings.host in _EVERYWHERE else [settings.host]
    return [f"{_origin(host, port)}/?code={settings.keys.join_code}" for host in hosts]


def teacher_link(settings: Settings, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    return f"{_origin(host, port)}/teacher?key={settings.keys.teacher_key}"


def qr_image(link: str) -> str:
    return str(segno.make(link).svg_data_uri(light="#fff", omitsize=True))


def qr_text(link: str) -> str:
    drawn = io.StringIO()
    segno.make(link).terminal(drawn, border=2, compact=True)
    return drawn.getvalue()


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _room_addresses() -> list[str]:
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), ipaddress.ip_address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET
    ]
    usable = [pair for pair in found if not (pair[1].is_loopback or pair[1].is_link_local)]
    usable.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(address) for _, address in usable] or ["127.0.0.1"]
