"""The configuration's files: exporting, importing and reloading them."""

import io
import zipfile

from aiohttp import web

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.refusal import Reason
from minecake_admin.choices import one_of
from minecake_admin.console.pages.previews import save_once_previewed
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
    return visit.done("saved") if await save_once_previewed(visit, "files", request) else None


async def reload(visit: Visit) -> None:
    form = visit.form
    request = pb.ReloadConfigRequest(regenerate="regenerate" in form, overwrite="overwrite" in form)
    visit.result = (await visit.change(request)).applied


PAGES = [Page("/configuration", configuration_page, {"import": import_files, "reload": reload})]
