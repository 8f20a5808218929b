"""Certificates for phones on a site's own network, from an authority that can vouch for this server alone."""

import ipaddress
import os
import socket
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

AUTHORITY_LASTS, CERTIFICATE_LASTS = timedelta(days=3650), timedelta(days=800)  # Apple takes at most 825
PEM = serialization.Encoding.PEM
Key = ec.EllipticCurvePrivateKey


def network_address() -> str | None:
    """The one that it would reach other machines from. Nothing is sent."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        return None if probe.connect_ex(("192.0.2.1", 9)) else str(probe.getsockname()[0])


def certificate_for(host: str, folder: Path) -> tuple[Path, Path]:
    """The server's certificate with its key, made anew; and the authority's, which is kept for that host."""
    folder = folder / sha256(host.encode()).hexdigest()[:12]
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    name, scope = _names(host)
    if not (kept := folder / "authority.pem").exists():
        key = ec.generate_private_key(ec.SECP256R1())
        usage = x509.KeyUsage(False, False, False, False, False, True, True, False, False)
        limits = x509.BasicConstraints(True, 0), usage, x509.NameConstraints(scope, _others(name))
        _keep(kept, key, _signed(f"Sitewarden at {host}"[:64], key, None, key, AUTHORITY_LASTS, *limits))
    authority, signer = (
        x509.load_pem_x509_certificate(kept.read_bytes()),
        serialization.load_pem_private_key(kept.read_bytes(), None),
    )
    assert isinstance(signer, Key)
    key = ec.generate_private_key(ec.SECP256R1())
    purposes = x509.SubjectAlternativeName([name]), x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH])
    _keep(
        folder / "server.pem", key, _signed("Sitewarden server", key, authority, signer, CERTIFICATE_LASTS, *purposes)
    )
    (folder / "authority.crt").write_bytes(authority.public_bytes(PEM))
    return folder / "server.pem", folder / "authority.crt"


def fingerprint(certificate: Path) -> str:
    return x509.load_pem_x509_certificate(certificate.read_bytes()).fingerprint(hashes.SHA256()).hex(" ").upper()


def _names(host: str) -> tuple[x509.GeneralName, list[x509.GeneralName]]:
    try:
        return x509.IPAddress(ipaddress.ip_address(host)), [
            x509.IPAddress(ipaddress.ip_network(host)),
            x509.DNSName("invalid"),
        ]
    except ValueError:
        name = x509.DNSName(host.encode("idna").decode())
        return name, [name]


def _others(name: x509.GeneralName) -> list[x509.GeneralName] | None:
    """A kind of name that the constraints do not mention would be unconstrained."""
    every = [x509.IPAddress(ipaddress.ip_network(network)) for network in ("0.0.0.0/0", "::/0")]
    return None if isinstance(name, x509.IPAddress) else [*every]


def _signed(
    name: str, key: Key, issuer: x509.Certificate | None, signer: Key, lasts: timedelta, *extensions: x509.ExtensionType
) -> x509.Certificate:
    subject, start = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)]), datetime.now(UTC) - timedelta(days=2)
    builder = x509.CertificateBuilder(
        issuer.subject if issuer else subject, subject, key.public_key(), x509.random_serial_number()
    )
    builder = builder.not_valid_before(start).not_valid_after(start + lasts)
    identifiers = (
        x509.SubjectKeyIdentifier.from_public_key(key.public_key()),
        x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()),
    )
    for extension in (*extensions, *identifiers):
        builder = builder.add_extension(extension, critical=not issuer and extension in extensions)
    return builder.sign(signer, hashes.SHA256())


def _keep(path: Path, key: Key, certificate: x509.Certificate) -> None:
    secret = key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    with open(os.open(draft := path.with_suffix(".part"), os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(certificate.public_bytes(PEM) + secret)
    draft.replace(path)
