"""A change to the configuration is shown with what follows from it, and only then saved."""

import hashlib
from dataclasses import dataclass

from aiohttp import web

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.base.refusal import Reason, RemoteRefusal
from minecake_admin.catalogue.changes import Request
from minecake_admin.console.visit import Visit


@dataclass(frozen=True)
class Preview:
    of: pb.PreviewChangeResponse
    digest: str
    """Of the request. Saving anything else shows its own preview first."""

    @property
    def strands(self) -> bool:
        return any(one.strands for one in self.of.consequences)


async def save_once_previewed(visit: Visit, field: str, request: Request) -> pb.Applied | None:
    """Return None, with a Preview as the visit's result, if it has not been saved."""
    digest = hashlib.sha256(request.SerializeToString(deterministic=True)).hexdigest()
    asked = pb.PreviewChangeRequest()
    getattr(asked, field).CopyFrom(request)
    if visit.form.get("save") == digest:
        request.force = "force" in visit.form
        if hasattr(request, "previewed_version"):
            request.previewed_version = visit.number(visit.form.get("previewed"))
        try:
            applied: pb.Applied = (await visit.change(request)).applied
        except RemoteRefusal as error:
            if not _is_worth_another_preview(visit, request, error):
                raise
        else:
            return applied
    visit.result = Preview(await visit.call(asked), digest)
    return None


def _is_worth_another_preview(visit: Visit, request: Request, error: RemoteRefusal) -> bool:
    """If it is, tell the operator what to do about the refusal."""
    reason = error.refusal.reason
    if reason == Reason.REASON_UNCONFIRMED:
        visit.refuse(visit.refusal(reason, "preview.unconfirmed"))
    elif reason == Reason.REASON_CONFLICT and hasattr(request, "previewed_version"):
        visit.refuse(error)
        visit.form.pop("force", None)
    elif any(fault.field == "note" for fault in error.refusal.faults):
        visit.refuse(error)
    else:
        return False
    return True


def saved(visit: Visit, applied: pb.Applied | None, path: str = "") -> web.Response | None:
    if applied is None:
        return None
    return visit.done("waiting" if applied.waiting_for else "saved", path)
