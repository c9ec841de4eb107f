"""These caches do once what every game's services would repeat for the same configuration."""

import functools
import json
import marshal
from types import SimpleNamespace

from minecake.base.values import Settings
from minecake.config import files, markup, store
from minecake.config.schema import Schema
from minecake_admin.catalogue import documents


def install():
    files.parse = functools.cache(files.parse.__wrapped__)
    Schema.read = _cached(Schema.read, lambda schema, *stored: (id(schema), _dump(stored)))
    Schema.load = _cached(Schema.load, _key_of_files)
    store.json = SimpleNamespace(loads=functools.lru_cache(32)(json.loads), dumps=json.dumps)
    store.format_needed = _cached(store.format_needed, _dump)
    documents.written = _cached(documents.written, lambda *trees: _dump(trees))
    markup.flaw_in = _cached(markup.flaw_in, lambda *arguments: repr(arguments))
    validate = Settings.model_validate.__func__
    Settings.model_validate = classmethod(_cached(validate, _key_of_settings))


def _key_of_files(schema, contents, *trees, **named_trees):
    return id(schema), tuple(contents.items()), _dump((trees, named_trees))


def _key_of_settings(settings, tree, context=None):
    return settings, context, _dump(tree)


def _dump(trees):
    return marshal.dumps(trees, 2)  # later versions depend on how often an object is referred to


def _cached(function, key_of):
    results = {}

    @functools.wraps(function)
    def cached(*arguments, **options):
        key = key_of(*arguments, **options)
        if key not in results:
            results[key] = function(*arguments, **options)
        return results[key]

    return cached
