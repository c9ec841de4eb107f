"""A change of settings that removes an item also reaches the stacks on the ground."""

from minecake.runtime.config_review import Possession, existing_assets

_DROPPED = "SELECT owner AS holder, 'item/' || item AS key, 1 AS level FROM dropped_stacks"

VIEWS = [Possession(existing_assets, _DROPPED, consequence="dropped")]
