"""The addresses at which others can reach this computer. Finding them sends nothing."""

import errno
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from lastdoor.errors import Unavailable

EVERYWHERE = "0.0.0.0"

# Containers, virtual machines and tunnels have private addresses too, which no phone can reach.
_VIRTUAL = (
    "br-",
    "docker",
    "hyper-v",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
    "wg",
    "wireguard",
    "zt",
)
_LIKELIEST_FIRST = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def cannot_listen(host: str, port: int, error: Exception) -> Unavailable:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            why = f"Port {port} is in use. Stop what is using it, or choose another with --port."
        case errno.EACCES:
            why = f"You may not listen on port {port}. Choose one above 1023 with --port."
        case _:
            why = f"Cannot listen on “{host}”. Give --host an address of this computer."
    return Unavailable("cannot_listen", why)


def reachable_at(host: str) -> list[str]:
    """How a link names a server listening on `host`, the likeliest to work from a phone first."""
    if host not in (EVERYWHERE, ""):
        return [f"[{host}]" if ":" in host else host]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    ranked = sorted(
        (virtual, [address not in network for network in _LIKELIEST_FIRST], str(address))
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return [address for _, _, address in ranked] or ["127.0.0.1"]
