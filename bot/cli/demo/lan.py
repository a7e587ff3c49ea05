"""Lets phones on the home network reach the demo's touch pages, and nothing else."""

import socket
from ipaddress import ip_address

import ifaddr

from bot.config.settings import WebSettings
from bot.config.setup_error import SetupError

_EVERY_ADDRESS = "0.0.0.0"


def home_network() -> WebSettings:
    own = (
        ip_address(ip.ip)
        for each in ifaddr.get_adapters()
        for ip in each.ips
        if isinstance(ip.ip, str)
    )
    home = [
        each for each in own if each.is_private and not (each.is_loopback or each.is_link_local)
    ]
    if not home:
        raise SetupError("This machine is on no home network. Join the Wi-Fi, or leave out --lan.")
    # Routers at home give out 192.168 or 10. Docker's own networks begin with 172.
    best = min(home, key=lambda each: {192: 0, 10: 1}.get(each.packed[0], 2))
    with socket.create_server((_EVERY_ADDRESS, 0)) as free:
        port = free.getsockname()[1]
    play_url = f"http://{best}:{port}"
    return WebSettings(port, _EVERY_ADDRESS, play_url=play_url, only_play_for_others=True)
