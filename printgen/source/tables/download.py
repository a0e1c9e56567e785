"""Downloads a card list. Only `printgen pull` calls this."""

import re
import time
from http.client import HTTPException
from urllib import error, request
from urllib.parse import parse_qs, quote, urlsplit

from printgen import __version__
from printgen.model.diagnostic import KitError, LocatedStr, quote_text
from printgen.source import limits

_GOOGLE_SHEET = re.compile(
    r"https?://docs\.google\.com/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(?:/([\w/]*))?(?:[?#].*)?"
)
_SHARING_HINT = 'share it with "Anyone with the link", and copy that link; or download it yourself'


def find_export_address(address: str, suffix: str) -> str:
    """Return the address of a Google Sheet's export, for a file with this suffix. Any other is returned as it is."""
    if not (sheet := _GOOGLE_SHEET.fullmatch(address)) or (sheet[3] or "").startswith(("export", "gviz")):
        return address
    parts, form = urlsplit(address), suffix[1:] if suffix in (".xlsx", ".ods", ".tsv") else "csv"
    # The tab that was open is in the fragment. A workbook holds every tab, and `sheet` chooses among them.
    tab = (parse_qs(parts.query) | parse_qs(parts.fragment)).get("gid", [""])[0] * (form in ("csv", "tsv"))
    action = f"e/{sheet[2]}/pub?output={form}" if sheet[1] else f"{sheet[2]}/export?format={form}"
    return f"https://docs.google.com/spreadsheets/d/{action}" + f"&gid={quote(tab)}" * bool(tab)


def download_list(address: LocatedStr, suffix: str) -> bytes:
    """Return what an address holds, or raise KitError if that is no list."""

    def refuse(reason: str, hint: str = "check the address and your connection, and try again") -> KitError:
        return KitError("pull-failed", f"{quote_text(address, 80)} {reason}", address.at, hint)

    if not re.match(r"https?://", address.strip(), re.IGNORECASE):
        raise refuse("is not a web address", "give one that starts with https://")
    # With these handlers alone, no redirection can lead to a file or to another protocol.
    opener = request.OpenerDirector()
    for handler in (request.ProxyHandler, request.HTTPHandler, request.HTTPSHandler, request.UnknownHandler):
        opener.add_handler(handler())
    for handler_of_replies in (
        request.HTTPRedirectHandler,
        request.HTTPDefaultErrorHandler,
        request.HTTPErrorProcessor,
    ):
        opener.add_handler(handler_of_replies())
    opener.addheaders = [("User-Agent", f"printgen/{__version__}")]
    data, end = bytearray(), time.monotonic() + limits.PULL_SECONDS
    try:
        target = quote(find_export_address(address.strip(), suffix), safe="%/:=&?~#+!$,;'@()*[]")
        with opener.open(target, timeout=limits.PULL_SECONDS) as reply:
            stated, kind = reply.length or 0, reply.headers.get_content_type()
            while stated <= limits.LIST_BYTES >= len(data) and (chunk := reply.read1(1 << 20)):
                data += chunk
                if time.monotonic() > end:
                    raise TimeoutError
    except error.HTTPError as failure:
        failure.close()
        if failure.code in (401, 403):
            raise refuse("asks you to sign in", _SHARING_HINT) from None
        raise refuse(f"answered {failure.code} {failure.reason}") from None
    except TimeoutError:
        raise refuse(f"took more than {limits.PULL_SECONDS} seconds") from None
    except (OSError, HTTPException, ValueError) as failure:
        raise refuse(f"could not be read: {getattr(failure, 'reason', failure)}") from None
    limits.enforce(max(stated, len(data)), limits.LIST_BYTES, "the list at this address", "bytes", address.at)
    if len(data) < stated:
        raise refuse("broke off before the end of the list")
    if kind == "text/html" or re.match(rb"\W{0,200}<(!doctype|html|head|script)", data[:300], re.IGNORECASE):
        raise refuse("gives a web page, such as one to sign in, and not a list", _SHARING_HINT)
    return bytes(data)
