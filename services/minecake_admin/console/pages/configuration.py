"""These pages export, import, reload and roll back the configuration's files."""

import io
import zipfile

from aiohttp import web

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.v1.refusal_pb2 import Reason
from minecake_admin.choices import one_of
from minecake_admin.console.pages.previews import save_once_previewed, saved
from minecake_admin.console.request_context import Page, RequestContext, download


async def configuration_page(context: RequestContext) -> web.Response:
    exported = await context.call(pb.ExportConfigRequest())
    if not (wanted := context.request.query.get("download")):
        return context.render("configuration", exported=exported)
    if wanted != "all":
        file = one_of(wanted, exported.files, "download")
        return download(file.rpartition("/")[2], exported.files[file].encode(), "application/yaml")
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as folder:
        for file, text in sorted(exported.files.items()):
            folder.writestr(f"config/{file}", text)
    return download("minecake-config.zip", archive.getvalue(), "application/zip")


async def import_files(context: RequestContext) -> web.Response | None:
    if not context.files:
        raise context.refusal(Reason.REASON_BAD_USAGE, "error.no-file", "files")
    request = pb.ImportConfigRequest(files=context.files, regenerate=True)
    return saved(context, await save_once_previewed(context, "files", request))


async def reload(context: RequestContext) -> web.Response | None:
    context.check("config")  # even its preview reads the server's files
    form = context.form
    request = pb.ReloadConfigRequest(regenerate="regenerate" in form, overwrite="overwrite" in form)
    return saved(context, await save_once_previewed(context, "reload", request))


async def history_page(context: RequestContext) -> web.Response:
    query = context.request.query
    history = await context.call(
        pb.ListConfigVersionsRequest(before=context.number(query.get("before")))
    )
    shown = context.number(query.get("version"))
    changes = []
    if shown:
        changes = (await context.call(pb.GetConfigVersionRequest(version=shown))).changes
    return context.render("versions", history=history, shown=shown, changes=changes)


async def roll_back(context: RequestContext) -> web.Response | None:
    version = context.number(context.form.get("version"))
    request = pb.RollBackConfigRequest(version=version, regenerate=True)
    return saved(context, await save_once_previewed(context, "rollback", request))


PAGES = [
    Page("/configuration", configuration_page, {"import": import_files, "reload": reload}),
    Page("/configuration/history", history_page, {"rollback": roll_back}),
]
