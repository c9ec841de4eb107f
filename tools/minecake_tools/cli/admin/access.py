"""Manage operators' accounts and API keys."""

import sys
from typing import Annotated

import typer

from minecake.admin.v1 import access_pb2 as pb
from minecake.base.api import ROLES, SCOPES
from minecake_tools.cli.admin_calls import Admin, command, instant, table

Role = Annotated[str, typer.Option(help=", ".join(ROLES))]

operators = typer.Typer(help="Accounts for the console.", no_args_is_help=True)
keys = typer.Typer(help="Keys for the operators' API.", no_args_is_help=True)


@command(operators, "list")
def list_operators(admin: Admin) -> None:
    """List the accounts."""

    def describe(access: pb.ListAccessResponse) -> None:
        rows = ((one.name, one.role, instant(one.last_login_ms)) for one in access.operators)
        table("name, role, last login", rows)

    admin.run(pb.ListAccessRequest(), describe)


@command(operators, changes=True)
def add(admin: Admin, name: str, role: Role = "admin") -> None:
    """Create an account. It asks for its password, or reads one line of a pipe."""
    _save(admin, pb.SaveOperatorRequest(name=name, role=role, password=_password(), create=True))


@command(operators, changes=True)
def password(admin: Admin, name: str) -> None:
    """Set an account's password, which ends its sessions and lifts a lockout."""
    _save(admin, pb.SaveOperatorRequest(name=name, password=_password()))


@command(operators, changes=True)
def role(
    admin: Admin, name: str, role: Annotated[str, typer.Argument(help=", ".join(ROLES))]
) -> None:
    """Change an account's role."""
    _save(admin, pb.SaveOperatorRequest(name=name, role=role))


@command(operators, changes=True)
def remove(admin: Admin, name: str) -> None:
    """Remove an account."""
    admin.run(pb.RemoveOperatorRequest(name=name), lambda _: f"Removed {name}.")


@command(keys, "list")
def list_keys(admin: Admin) -> None:
    """List the keys, but for those of MINECAKE_ADMIN_KEYS."""

    def describe(access: pb.ListAccessResponse) -> None:
        rows = (
            (
                k.name,
                " ".join(k.scopes),
                instant(k.created_ms),
                "revoked" if k.revoked else _described(k.limits),
            )
            for k in access.keys
        )
        table("name, scopes, created, ", rows)

    admin.run(pb.ListAccessRequest(), describe)


@command(keys, changes=True)
def create(
    admin: Admin,
    name: str,
    scopes: Annotated[list[str], typer.Argument(help=", ".join(SCOPES))],
    source: Annotated[list[str] | None, typer.Option(help="Only this source. Repeatable.")] = None,
    asset: Annotated[
        list[str] | None, typer.Option(help="Only this currency, item or package:KEY. Repeatable.")
    ] = None,
    max_amount: Annotated[str, typer.Option(help="The most in one call.")] = "",
    max_daily: Annotated[str, typer.Option(help="The most of each asset in one day.")] = "",
) -> None:
    """Create a key, and print it. It is not shown again."""
    limits = pb.KeyLimits(sources=source, assets=asset, max_amount=max_amount, max_daily=max_daily)
    request = pb.CreateKeyRequest(name=name, scopes=scopes, limits=limits)
    admin.run(request, lambda created: created.key)


@command(keys, changes=True)
def revoke(admin: Admin, name: str) -> None:
    """Revoke a key at once."""
    admin.run(pb.RevokeKeyRequest(name=name), lambda _: f"Revoked {name}.")


def _described(limits: pb.KeyLimits) -> str:
    return "; ".join(
        f"{field.name.replace('_', '-')} {value if isinstance(value, str) else ' '.join(value)}"
        for field, value in limits.ListFields()
    )


def _save(admin: Admin, request: pb.SaveOperatorRequest) -> None:
    admin.run(request, lambda saved: f"{saved.operator.name} can log in, as {saved.operator.role}.")


def _password() -> str:
    """Read a password. It is never empty, which would mean "keep the old one"."""
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    return sys.stdin.readline().rstrip("\r\n") or " "
