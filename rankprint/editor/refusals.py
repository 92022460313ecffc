"""Why an operation was not carried out. The codes are listed in `page/api.d.ts`."""

from collections.abc import Sequence

from rankprint.diagnostics import Diagnostic


class Refusal(Exception):
    """Nothing was changed. `message` gives the cause and `hint` the fix."""

    def __init__(
        self, code: str, message: str, hint: str, problems: Sequence[Diagnostic] = ()
    ) -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.problems = code, message, hint, problems


def not_found(what: str) -> Refusal:
    return Refusal("not-found", f"there is no {what}", "it may have been removed or renamed")


def conflict(name: str) -> Refusal:
    message = f"{name} was changed in another program or tab"
    return Refusal("conflict", message, "look at how it is now, then make your change again")


def cannot_edit(name: str, cause: str) -> Refusal:
    return Refusal("cannot-edit", f"{name} {cause}", "change the file in a text editor")


def refuse_errors(problems: Sequence[Diagnostic]) -> None:
    """Refuses a value as `invalid` if any of the problems that it would cause is an error."""
    if errors := [found for found in problems if found.severity == "error"]:
        raise Refusal("invalid", errors[0].message, errors[0].hint, errors)
