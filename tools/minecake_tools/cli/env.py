"""`minecake env` prints the local stack's URLs and keys."""

from minecake_tools.cli.common import AsJson, failures_explained, print_json
from minecake_tools.stack.home import Home


def env(as_json: AsJson = False) -> None:
    """Print the local stack's URLs and keys, for `eval "$(minecake env)"`."""
    with failures_explained(as_json=as_json):
        addresses = Home().addresses()
        secrets = Home().secrets()
    variables = {
        "MINECAKE_URL": addresses.gateway,
        "MINECAKE_KEY": secrets.proxy_key,
        "MINECAKE_ADMIN_URL": addresses.console,
        "MINECAKE_ADMIN_KEY": secrets.admin_key,
    }
    if as_json:
        print_json(variables)
    else:
        print("\n".join(f"export {name}={value}" for name, value in variables.items()))
