"""Talks to a server of the tests' own, with the standard library."""

import http.client
import json
from urllib.parse import urlsplit


def get(address, path, method="GET", body=None, **headers):
    """Returns the status and the body. `path` follows the address's own, which holds the editor's secret."""
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=60)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, urlsplit(address).path.rstrip("/") + path, body, headers)
    with connection.getresponse() as response:
        found = response.status, response.read()
    connection.close()
    return found


def post(address, path, data, **headers):
    status, body = get(address, path, "POST", data if isinstance(data, bytes) else json.dumps(data), **headers)
    return status, json.loads(body) if body.startswith(b"{") else body


def state_when(address, wanted=lambda state: True):
    state = json.loads(get(address, "/state")[1])
    for _ in range(8):
        if not state["busy"] and wanted(state):
            return state
        state = json.loads(get(address, f"/state?after={state['version']}")[1])
    raise AssertionError(state)
