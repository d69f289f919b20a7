"""The one way to say no."""


class Refusal(Exception):
    """A request that is turned down and has changed nothing.

    `message` is for programs and terminals. A page words the refusal in the player's own language
    from `code` and `details`.
    """

    def __init__(self, code: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


class Malformed(Refusal):
    """It could never be right, whatever the state of play."""


class Illegal(Refusal):
    """It is well formed, but the rules or the room do not allow it now."""


class Unauthorised(Refusal):
    """The token is missing, wrong or void."""


class Forbidden(Refusal):
    """It is allowed to others, but not to this caller."""


class NotFound(Refusal):
    """It names something that does not exist."""


class TooMany(Refusal):
    """The caller is past one of the server's limits, until `details["seconds"]` have passed."""


class Unavailable(Refusal):
    """The server could not carry it out. The same request may succeed later."""


class Fault(Refusal):
    """A mistake of the server's own, which has been logged."""

    def __init__(self) -> None:
        super().__init__("server_error", "The server went wrong, and nothing was changed.")
