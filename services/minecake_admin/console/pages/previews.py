"""A change to the configuration is shown with what follows from it, and only then saved."""

import hashlib
from dataclasses import dataclass

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake_admin.catalogue.changes import Request
from minecake_admin.console.visit import Visit


@dataclass(frozen=True)
class Preview:
    of: pb.PreviewChangeResponse
    digest: str
    """Of the request. Saving anything else shows its own preview first."""


async def save_once_previewed(visit: Visit, field: str, request: Request) -> bool:
    """False, with a Preview as the visit's result, if it has not been saved."""
    digest = hashlib.sha256(request.SerializeToString(deterministic=True)).hexdigest()
    asked = pb.PreviewChangeRequest()
    getattr(asked, field).CopyFrom(request)
    if visit.form.get("save") == digest:
        try:
            await visit.change(request)
        except Exception as error:
            visit.refuse(error)
            if "note" not in visit.faults:
                return False
        else:
            return True
    visit.result = Preview(await visit.call(asked), digest)
    return False
