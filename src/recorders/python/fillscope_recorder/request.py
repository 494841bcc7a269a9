"""What fillscope asks for, and the numbers of the log's format, from request.json."""

import json
import os
from types import SimpleNamespace
from typing import List

FOLDER = os.path.dirname(os.path.dirname(__file__))

with open(os.path.join(FOLDER, "request.json"), encoding="utf-8", errors="surrogateescape") as _file:
    _request = json.load(_file)

version: int = _request["version"]
program: str = _request["program"]
source: str = _request["source"]
arguments: List[str] = _request["arguments"]
call: str = _request["call"].strip()
may_decline: bool = _request["may_decline"]
log_path: str = _request["log"]
log_limit: int = _request["log_limit"]

Op = SimpleNamespace(**_request["ops"])
FunctionFlag = SimpleNamespace(**_request["function_flags"])
SiteKind = SimpleNamespace(**_request["site_kinds"])
Finish = SimpleNamespace(**_request["finishes"])
ObjectKind = SimpleNamespace(**_request["object_kinds"])
