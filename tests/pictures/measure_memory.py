"""Builds 200 distinct 12-megapixel photos: python -m tests.pictures.measure_memory [FORMAT]

For Linux and macOS. It needs about 1 GB of free disk.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from io import BytesIO
from multiprocessing import Process
from pathlib import Path

PHOTOS, SIZE = 200, (4000, 3000)


def make_photos(folder, kind):
    from PIL import Image

    from tests.pictures.test_photos import save

    rows = random.Random(1).randbytes(3 * 800 * 600)
    data = BytesIO()
    save(Image.frombytes("RGB", (800, 600), rows).resize(SIZE), data, kind)
    for number in range(PHOTOS):
        # Bytes after the end make each file distinct, so that each is decoded and embedded.
        ending = b"\0\0\0\x0cfree" + number.to_bytes(4)
        Path(folder, f"Cousin {number}.{kind}").write_bytes(data.getvalue() + ending)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as photos, tempfile.TemporaryDirectory() as output:
        # In a process of its own, or its memory would count as the build's.
        maker = Process(target=make_photos, args=(photos, (sys.argv[1:] or ["jpeg"])[0]))
        maker.start()
        maker.join()
        started = time.perf_counter()
        build = subprocess.Popen([sys.executable, "-m", "rankprint", "build", photos, "-o", output])
        _, build.returncode, usage = os.wait4(build.pid, 0)
        megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        seconds = time.perf_counter() - started
        print(f"peak {megabytes:.0f} MB, {usage.ru_utime:.0f} s of CPU, {seconds:.0f} s in all")
        sys.exit(build.returncode)
