"""These calls serve LeadService."""

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.base.phrases import Cash, Phrase, Value, duration
from minecake.base.refusal import Reason, Refused
from minecake.runtime.operator_views import in_each_language
from minecake.runtime.operators import OperatorCall
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.leads import store
from minecake_progression.leads.store import Lead

PAGE = 20


async def list_leads(work: UnitOfWork, request: pb.ListLeadsRequest) -> pb.ListLeadsResponse:
    holder = (await work.players.find(request.player)).holder if request.player else None
    leads = await store.open_leads(work.tx, holder, request.older_than, PAGE + 1)
    response = pb.ListLeadsResponse(has_more=len(leads) > PAGE)
    for lead in leads[:PAGE]:
        evidence = lead.evidence
        response.leads.add(
            id=lead.id,
            uuid=lead.uuid,
            name=lead.name,
            kind=lead.kind,
            start_ms=evidence.start_ms,
            seen_ms=lead.seen_ms,
            texts=in_each_language(work.config, sentence(lead)),
            chart_start_ms=evidence.chart_start_ms,
            step_ms=evidence.step_ms,
            values=evidence.values,
            references=evidence.references,
            other_uuid=lead.other_uuid,
            other_name=lead.other_name,
        )
    return response


async def dismiss(call: OperatorCall, request: pb.DismissLeadRequest) -> pb.DismissLeadResponse:
    if not (dismissed := await store.dismiss(call, request.id)):
        raise Refused(Reason.REASON_GONE, "lead.gone", number=str(request.id))
    call.holder, kind = dismissed
    call.details |= {"id": request.id, "lead": kind}
    return pb.DismissLeadResponse()


def sentence(lead: Lead) -> Phrase:
    values = {name: _worded(name, figure) for name, figure in lead.evidence.figures.items()}
    return Phrase(f"lead.kind.{lead.kind}", other=lead.other_name, **values)


def _worded(name: str, figure: int) -> Value:
    match name:
        case "ms":
            return duration(figure)
        case "given" | "gained":
            return Cash(figure)
        case "tier":
            return Phrase(f"lead.tier.t{figure}")
    return figure
