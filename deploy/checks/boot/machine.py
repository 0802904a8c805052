"""An emulated arm64 computer with no network card, and a root shell on its serial port."""

import shlex
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MEMORY_MB = 512  # a Zero 2 W's, as is the kind of core
_DONE = "<<done"
_SILENCE_S = 3600


class Failed(Exception):
    pass


def qemu(folder: Path, disk: str, kernel_options: str) -> list[str]:
    return [
        *("nice", "-n", "10", "qemu-system-aarch64", "-nodefaults", "-no-reboot"),
        *("-machine", "virt", "-cpu", "cortex-a53", "-m", str(MEMORY_MB)),
        *("-display", "none", "-nic", "none", "-serial", f"file:{folder}/console.log"),
        *("-kernel", f"{folder}/kernel", "-initrd", f"{folder}/initrd"),
        *("-append", f"console=ttyAMA0 panic=-1 quiet {kernel_options}"),
        *("-drive", f"file={folder}/{disk},format=raw,if=virtio,cache=unsafe"),
    ]


class Machine:
    def __init__(self, process: subprocess.Popen[bytes], shell: socket.socket) -> None:
        self._process = process
        self._shell = shell
        self._lines = shell.makefile(encoding="utf-8", errors="replace", newline="\n")

    def run(self, script: str) -> str:
        """What a bash script prints. Any command in it that fails is an error."""
        command = f"bash -eo pipefail -c {shlex.quote(script)} </dev/null 2>&1"
        self._shell.sendall(f"{command}; printf '\\n%s\\n' \"{_DONE} $?\"\n".encode())
        output = ""
        for line in self._lines:
            if line == f"{_DONE} 0\n":
                return output.strip()
            if line.startswith(_DONE):
                raise Failed(f"{script}\n{output}")
            output += line
        raise Failed(f"The machine stopped during: {script}\n{output}")

    def wait_for(self, condition: str, seconds: int = 90) -> str:
        """Tries a script until it passes, for so long by the machine's own clock."""
        attempt = f"bash -eo pipefail -c {shlex.quote(condition)}"
        return self.run(
            f"until said=$({attempt} 2>&1); do"
            f' ((SECONDS < {seconds})) || {{ echo "Timed out: $said"; exit 1; }}; sleep 1; done;'
            ' echo "$said"'
        )

    def pull_the_plug(self) -> None:
        """Whatever the machine has not yet written to its disk is lost."""
        self._process.kill()
        self._process.wait()

    def wait_until_off(self) -> None:
        self._process.wait(_SILENCE_S)


@contextmanager
def switched_on(folder: Path, disk: str, kernel_options: str = "") -> Iterator[Machine]:
    with tempfile.TemporaryDirectory() as scratch, socket.socket(socket.AF_UNIX) as shell:
        command = [
            *qemu(folder, disk, kernel_options),
            # A nanosecond for each instruction, so that a busy host cannot trip a watchdog.
            *("-icount", "shift=0"),
            *("-drive", f"file={folder}/files.img,format=raw,if=virtio,readonly=on"),
            *("-chardev", f"socket,id=shell,path={scratch}/shell,server=on,wait=off"),
            *("-device", "virtio-serial-pci", "-device", "virtserialport,chardev=shell,name=shell"),
        ]
        with subprocess.Popen(command) as process:
            try:
                while shell.connect_ex(f"{scratch}/shell") and process.poll() is None:
                    time.sleep(0.1)
                shell.settimeout(_SILENCE_S)
                machine = Machine(process, shell)
                machine.run("mkdir -p /mnt/files && mount -o ro /dev/vdb /mnt/files")
                yield machine
            finally:
                process.kill()
