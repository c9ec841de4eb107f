import re
import uuid

import aiohttp

from tests.harness.game import PASSWORD


class Browser:
    """This reads the console over plain HTTP. tests/browser has a real one."""

    def __init__(self, url):
        jar, english = aiohttp.CookieJar(unsafe=True), {"Accept-Language": "en-GB"}
        self.http = aiohttp.ClientSession(url, cookie_jar=jar, headers=english)

    async def get(self, path):
        async with self.http.get(path) as page:
            return page.url.path, page.status, await page.text()

    async def post(self, path, action, headers=None, **fields):
        csrf = re.search(r'name="csrf" value="(\w+)"', (await self.get("/login"))[2])[1]
        form = {"action": action, "csrf": csrf, "request_id": str(uuid.uuid4())} | fields
        async with self.http.post(path, data=form, headers=headers) as page:
            return page.url.path, page.status, await page.text()

    async def log_in(self, name, password=PASSWORD, path="/login"):
        return await self.post(path, "login", name=name, password=password)
