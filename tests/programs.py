"""The system programs that the tests run, and the packages that hold them.

`python tests/programs.py brew` prints the packages' names for that package manager.
"""

import shutil
import sys
from typing import NamedTuple

# Debian calls it firefox-esr, and Ubuntu, which has no such package, firefox.
_FIREFOX = "firefox" if shutil.which("firefox") or shutil.which("snap") else "firefox-esr"
_MSYS2 = "mingw-w64-ucrt-x86_64-"


class Packages(NamedTuple):
    apt: str
    brew: str
    pacman: str
    """The name in MSYS2, for Windows."""


PROGRAMS = {
    "gs": Packages("ghostscript", "ghostscript", _MSYS2 + "ghostscript"),
    "msgfmt": Packages("gettext", "gettext", _MSYS2 + "gettext-tools"),
    "pdftotext": Packages("poppler-utils", "poppler", _MSYS2 + "poppler"),
    "qpdf": Packages("qpdf", "qpdf", _MSYS2 + "qpdf"),
}
# The tests of Firefox, WebKit and multicast DNS run on Linux alone.
if sys.platform == "linux":
    PROGRAMS |= {
        _FIREFOX: Packages(_FIREFOX, "", ""),
        "WebKitWebDriver": Packages("webkit2gtk-driver", "", ""),
        "xvfb-run": Packages("xvfb", "", ""),
        "xauth": Packages("xauth", "", ""),
        "ip": Packages("iproute2", "", ""),
    }


def packages(manager, programs=PROGRAMS):
    return list(filter(None, (getattr(PROGRAMS[program], manager) for program in programs)))


def how_to_install(programs):
    apt, brew, pacman = (" ".join(packages(manager, programs)) for manager in Packages._fields)
    return (
        f"Not on the PATH: {', '.join(programs)}. The tests that run them fail until you install:\n"
        f"  Debian, Ubuntu  sudo apt-get install {apt}\n"
        f"  macOS           brew install {brew}\n"
        f"  Windows, MSYS2  pacman -S {pacman}\n"
        r"                  and add C:\msys64\ucrt64\bin to the PATH"
    )


if __name__ == "__main__":
    print(*packages(sys.argv[1]))
