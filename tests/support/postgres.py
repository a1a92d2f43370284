"""A real PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

PASSWORD = "s3cret p@ss/word"


def server_programs():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")) if os.name == "posix" else []
    found = debians[-1] if debians else shutil.which("pg_ctl")
    return Path(found).parent if found else None


class Server:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="dealerdesk-hub-"))
        # PostgreSQL refuses to run as root.
        self._account = (
            {"user": "postgres", "group": "postgres"} if os.name == "posix" and os.geteuid() == 0 else {}
        )
        if self._account:
            shutil.chown(self.folder, "postgres")
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        (self.folder / "password").write_text(PASSWORD)
        self._run(
            "initdb", "-D", "data", "-U", "owner", "-A", "scram-sha-256", "--pwfile", "password", "--no-sync"
        )
        self.control("start")

    def _run(self, program, *arguments):
        command = [server_programs() / program, *arguments]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self._account)

    def control(self, action):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", action, "-D", "data", "-w", "-m", "immediate", "-l", "log", "-o", options)

    def address(self, database, user="owner"):
        return f"postgresql://{user}@127.0.0.1:{self.port}/{database}"

    def sql(self, database, *statements, user="owner"):
        import psycopg

        with psycopg.connect(self.address(database, user), password=PASSWORD, autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)

    def remove(self):
        self.control("stop")
        shutil.rmtree(self.folder)
