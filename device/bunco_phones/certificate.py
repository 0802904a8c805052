"""The self-signed certificate, without which a phone's browser will not lend its camera."""

import ipaddress
import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from bunco_disk.whole import write_whole

_LIFE = timedelta(days=820)  # Apple refuses one of more than 825
_MARGIN = timedelta(days=2)  # for a wrong clock, and so that none runs out during a night


def lasting_certificate(folder: Path, address: str, now: datetime | None = None) -> Path:
    """The file that holds it and its key. Raises OSError.

    It is kept when the address changes: a browser warns of it either way, and remembers which one
    she accepted.
    """
    path, now = folder / "https.pem", now or datetime.now(UTC)
    with suppress(FileNotFoundError, ValueError, ssl.SSLError):
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(path)
        kept = x509.load_pem_x509_certificate(path.read_bytes())
        if kept.not_valid_before_utc <= now <= kept.not_valid_after_utc - _MARGIN:
            return path
    write_whole(path, _make(address, now - _MARGIN))
    return path


def _make(address: str, start: datetime) -> str:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Bunco night")])
    names: list[x509.GeneralName] = [x509.DNSName("localhost")]
    with suppress(ValueError):
        names.append(x509.IPAddress(ipaddress.ip_address(address)))
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFE)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return (certificate.public_bytes(pem) + secret).decode()
