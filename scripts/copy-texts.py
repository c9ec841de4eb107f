"""Copies config/texts/ to the texts that the package falls back on."""

import json

from minecake.config import files
from minecake.text.templates import LANGUAGES, SHIPPED, flattened

for locale, language in LANGUAGES.items():
    document = files.parse(language.file, (files.DEFAULT_FOLDER / language.file).read_bytes())
    copy = json.dumps(dict(flattened(document.tree)), ensure_ascii=False, indent=0)
    (SHIPPED / f"{locale}.json").write_text(f"{copy}\n", encoding="utf-8")
