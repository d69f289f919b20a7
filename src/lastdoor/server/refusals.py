"""Every failure leaves in the one documented shape."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from lastdoor import errors
from lastdoor.server.messages import Error, reply

log = logging.getLogger(__name__)

_STATUSES: dict[type[errors.Refusal], int] = {
    errors.Malformed: 400,
    errors.Unauthorised: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Illegal: 409,
    errors.TooMany: 429,
    errors.Unavailable: 503,
}
_CODES = {404: "not_found", 405: "method_not_allowed", 413: "too_large"}


def describe(error: Exception) -> Error:
    """What to tell the caller. Anything but a refusal is our fault, and is logged."""
    if isinstance(error, errors.Refusal):
        return Error(error.code, error.message, error.details)
    log.error("A request failed", exc_info=error)
    return describe(errors.Fault())


@web.middleware
async def shape_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPClientError as error:
        described = Error(_CODES.get(error.status, "bad_request"), error.text or error.reason, {})
        return reply({"error": described}, error.status)
    except (web.HTTPException, ConnectionError):
        raise
    except Exception as error:
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 500)
        response = reply({"error": describe(error)}, status)
        if isinstance(error, errors.TooMany):
            response.headers["Retry-After"] = str(error.details["seconds"])
        return response
