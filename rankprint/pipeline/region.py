"""The paper that is usual where the user lives."""

import os
import re
import sys

LETTER_REGIONS = (
    "BZ",
    "CA",
    "CL",
    "CO",
    "CR",
    "DO",
    "GT",
    "MX",
    "NI",
    "PA",
    "PH",
    "PR",
    "SV",
    "US",
    "VE",
)


def usual_paper() -> str:
    region = re.search(r"(?:[_-]|@rg=)([A-Za-z]{2})(?:zzzz)?(?![A-Za-z])(?!.*@rg=)", _locale_name())
    return "letter" if region and region[1].upper() in LETTER_REGIONS else "a4"


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name.partition(".")[0]
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        return buffer.value
    if sys.platform == "darwin":
        import plistlib
        from pathlib import Path

        try:
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes()).get("AppleLocale", ""))
        except (OSError, RuntimeError, ValueError):
            return ""
    return ""
