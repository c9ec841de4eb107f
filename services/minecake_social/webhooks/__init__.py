"""Chosen events are sent to Discord, or as signed JSON. They wait in Postgres, apart from play."""

from minecake.runtime.features import Every, Feature
from minecake.runtime.operator_views import Erasure
from minecake_social.webhooks import admin, messages, sender, store
from minecake_social.webhooks.settings import WebhooksSettings

FEATURE = Feature(
    __name__,
    settings=[WebhooksSettings],
    routes=admin.ROUTES,
    jobs=[Every(60, store.drop_old_messages)],
    subscriptions=messages.SUBSCRIPTIONS,
    provides=[Erasure(store.forget_player), *admin.VIEWS],
    start=sender.start,
)
