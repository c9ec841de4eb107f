"""The configuration's files and versions: exporting, importing, reloading and going back."""

import io
import zipfile

from aiohttp import web

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.base.refusal import Reason
from minecake_admin.choices import one_of
from minecake_admin.console.pages.previews import save_once_previewed, saved
from minecake_admin.console.visit import Page, Visit, download


async def configuration_page(visit: Visit) -> web.Response:
    exported = await visit.call(pb.ExportConfigRequest())
    if not (wanted := visit.request.query.get("download")):
        return visit.render("configuration", exported=exported)
    if wanted != "all":
        file = one_of(wanted, exported.files, "download")
        return download(file.rpartition("/")[2], exported.files[file].encode(), "application/yaml")
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as folder:
        for file, text in sorted(exported.files.items()):
            folder.writestr(f"config/{file}", text)
    return download("minecake-config.zip", archive.getvalue(), "application/zip")


async def import_files(visit: Visit) -> web.Response | None:
    if not visit.files:
        raise visit.refusal(Reason.REASON_BAD_USAGE, "error.no-file", "files")
    request = pb.ImportConfigRequest(files=visit.files, regenerate=True)
    return saved(visit, await save_once_previewed(visit, "files", request))


async def reload(visit: Visit) -> web.Response | None:
    visit.check("config")  # even its preview reads the server's files
    form = visit.form
    request = pb.ReloadConfigRequest(regenerate="regenerate" in form, overwrite="overwrite" in form)
    return saved(visit, await save_once_previewed(visit, "reload", request))


async def history_page(visit: Visit) -> web.Response:
    query = visit.request.query
    history = await visit.call(
        pb.ListConfigVersionsRequest(before=visit.number(query.get("before")))
    )
    shown, changes = visit.number(query.get("version")), []
    if shown:
        changes = (await visit.call(pb.GetConfigVersionRequest(version=shown))).changes
    return visit.render("versions", history=history, shown=shown, changes=changes)


async def roll_back(visit: Visit) -> web.Response | None:
    version = visit.number(visit.form.get("version"))
    request = pb.RollBackConfigRequest(version=version, regenerate=True)
    return saved(visit, await save_once_previewed(visit, "rollback", request))


PAGES = [
    Page("/configuration", configuration_page, {"import": import_files, "reload": reload}),
    Page("/configuration/history", history_page, {"rollback": roll_back}),
]
