"""Aims schemathesis at resources that exist, so that its requests get past the front door."""

import json
import os
import urllib.request
from typing import Any

import schemathesis

# By the name of a path parameter, the value that exists.
EXISTING: dict[str, str] = json.loads(os.environ["EXISTING_NAMES"])
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
sent: dict[str, int] = {}


def before_call(context: Any, case: Any, kwargs: Any) -> None:
    """Every fourth request to an operation stays as it was generated."""
    sent[case.operation.label] = sent.get(case.operation.label, 0) + 1
    if sent[case.operation.label] % 4:
        for name in case.path_parameters or {}:
            case.path_parameters[name] = EXISTING.get(name, case.path_parameters[name])
        if isinstance(case.query, dict) and "api-version" in case.query:
            case.query["api-version"] = "2025-04-01"


def after_call(context: Any, case: Any, response: Any) -> None:
    """Undoes each write, which may have deleted or locked what the next request needs."""
    if case.method != "GET" and response.status_code < 300:
        url = f"{os.environ['ARMLET_URL']}/_armlet/worlds/default/snapshot"
        with open(os.environ["SNAPSHOT"], "rb") as snapshot:
            DIRECT.open(urllib.request.Request(url, snapshot.read(), method="PUT"), timeout=60).close()


schemathesis.hook(before_call)
schemathesis.hook(after_call)
