"""Syncthing between folders on loopback.

It is told of nothing but its peers here, and contacts nothing else.
"""

import socket
import subprocess
from xml.etree import ElementTree

SWITCHED_OFF = (
    "globalAnnounceEnabled",
    "localAnnounceEnabled",
    "relaysEnabled",
    "natEnabled",
    "crashReportingEnabled",
    "startBrowser",
    "announceLANAddresses",
)
OPTIONS = {
    **dict.fromkeys(SWITCHED_OFF, "false"),
    "urAccepted": -1,
    "autoUpgradeIntervalH": 0,
    "stunKeepaliveStartS": 0,
    "reconnectionIntervalS": 5,
}


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _identity(home):
    subprocess.run(
        ["syncthing", "generate", "--home", home, "--no-default-folder", "--skip-port-probing"],
        check=True,
        capture_output=True,
    )
    return ElementTree.parse(home / "config.xml").getroot().find("device").get("id")


def _configure(home, shared, address, peers):
    tree = ElementTree.parse(home / "config.xml")
    root = tree.getroot()
    for old in [*root.findall("device"), *root.findall("options"), *root.findall("gui")]:
        root.remove(old)
    folder = ElementTree.SubElement(
        root,
        "folder",
        id="night",
        path=str(shared),
        fsWatcherEnabled="true",
        fsWatcherDelayS="1",
        rescanIntervalS="2",
    )
    for peer, its_address in peers.items():
        ElementTree.SubElement(folder, "device", id=peer)
        ElementTree.SubElement(ElementTree.SubElement(root, "device", id=peer), "address").text = its_address
    ElementTree.SubElement(root, "gui", enabled="false")
    options = ElementTree.SubElement(root, "options")
    for name, value in {**OPTIONS, "listenAddress": address}.items():
        ElementTree.SubElement(options, name).text = str(value)
    tree.write(home / "config.xml")


def start(scratch, folders):
    """Returns the processes, one for each folder."""
    homes = [scratch / f"syncthing-{number}" for number in range(len(folders))]
    peers = {_identity(home): f"tcp://127.0.0.1:{_free_port()}" for home in homes}
    for home, shared, address in zip(homes, folders, peers.values(), strict=True):
        _configure(home, shared, address, peers)
    serve = ["syncthing", "serve", "--no-browser", "--no-restart", "--no-upgrade", "--home"]
    return [subprocess.Popen([*serve, home], stdout=subprocess.DEVNULL) for home in homes]
