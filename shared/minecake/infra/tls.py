"""The TLS files for a server are read from a folder laid out like a Kubernetes Secret."""

import ssl
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from minecake.infra.environment import SetupError


@dataclass(frozen=True)
class Tls:
    """The server's certificate and name are always checked."""

    authority: str | None
    """If this is None, the authorities that the system trusts are used."""
    certificate: str | None
    key: str | None
    context: ssl.SSLContext

    @classmethod
    def read(cls, folder: Path | None) -> Self | None:
        if folder is None:
            return None
        files = [folder / name for name in ("ca.crt", "tls.crt", "tls.key")]
        authority, certificate, key = (str(file) if file.exists() else None for file in files)
        if not (authority or certificate):
            raise SetupError(f"{folder} has neither ca.crt nor tls.crt")
        try:
            context = ssl.create_default_context(cafile=authority)
            if certificate:
                context.load_cert_chain(certificate, key)
        except OSError as error:
            raise SetupError(f"the certificates in {folder} cannot be used: {error}") from error
        return cls(authority, certificate, key, context)
