"""Both ends of the APIs share these values. No server is imported, so a client starts quickly."""

import importlib
import pkgutil
from collections.abc import Iterator

from google.protobuf.descriptor import MethodDescriptor

from minecake.admin.v1.scope_pb2 import Scope

JSON, BINARY = "application/json", "application/proto"
MAX_UPLOAD_BYTES = 4 * 1024 * 1024


def methods_of(package: str) -> Iterator[MethodDescriptor]:
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        file = importlib.import_module(f"{package}.{module.name}").DESCRIPTOR
        for service in file.services_by_name.values():
            yield from service.methods


def path_of(method: MethodDescriptor) -> str:
    return f"/{method.containing_service.full_name}/{method.name}"


def scope_name(number: int) -> str:
    return Scope.Name(number).removeprefix("SCOPE_").lower()


SCOPES = tuple(scope_name(number) for number in Scope.values() if number)
ROLES = {"viewer": ("read",), "moderator": ("read", "players", "events"), "admin": SCOPES}
