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


def refuse(error: Exception) -> web.Response:
    if isinstance(error, web.HTTPClientError):
        described = Error(_CODES.get(error.status, "bad_request"), error.text or error.reason, {})
        return reply({"error": described}, error.status)
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 500)
    response = reply({"error": describe(error)}, status)
    if isinstance(error, errors.TooMany):
        response.headers["Retry-After"] = str(error.details["seconds"])
    return response


def refusing(handler: Handler) -> Handler:
    """Not a middleware, as those would stay in memory round every open socket."""

    async def handle(request: web.Request) -> web.StreamResponse:
        try:
            return await handler(request)
        except ConnectionError:
            raise
        except Exception as error:
            return refuse(error)

    return handle


async def wrong_method(request: web.Request) -> web.Response:
    return refuse(web.HTTPMethodNotAllowed(request.method, []))


async def wrong_path(_request: web.Request) -> web.Response:
    return refuse(web.HTTPNotFound())
