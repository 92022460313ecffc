"""The words for yes and no, wherever a user can write one."""

# Spreadsheets save a true or a false cell in their own language.
_YES = ("true", "yes", "on", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar")
_NO = ("false", "no", "off", "falsch", "faux", "falso", "onwaar")
_FLAGS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)


def read_flag(text: str) -> bool | None:
    """Returns what `text` says, in any letter case, or None if it is neither a yes nor a no."""
    return _FLAGS.get(text.strip().lower())
