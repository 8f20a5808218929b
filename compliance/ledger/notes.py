"""Checkpoints as C2SP signed notes, with Ed25519."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from hashlib import sha256

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

ED25519 = b"\1"


class BadNote(ValueError):
    pass


@dataclass(frozen=True)
class Checkpoint:
    origin: str
    size: int
    root: bytes


def _key_id(name: str, public_key: bytes) -> bytes:
    return sha256(name.encode() + b"\n" + ED25519 + public_key).digest()[:4]


def verifier_key(name: str, key: Ed25519PrivateKey) -> str:
    public_key = key.public_key().public_bytes_raw()
    return f"{name}+{_key_id(name, public_key).hex()}+{b64encode(ED25519 + public_key).decode()}"


def sign(checkpoint: Checkpoint, key: Ed25519PrivateKey) -> str:
    text = f"{checkpoint.origin}\n{checkpoint.size}\n{b64encode(checkpoint.root).decode()}\n"
    signature = _key_id(checkpoint.origin, key.public_key().public_bytes_raw()) + key.sign(text.encode())
    return f"{text}\n— {checkpoint.origin} {b64encode(signature).decode()}\n"


def read_unverified(note: str) -> Checkpoint:
    try:
        origin, size, root, *_ = note.split("\n")
        return Checkpoint(origin, int(size), b64decode(root, validate=True))
    except ValueError:
        raise BadNote("it is not a checkpoint") from None


def open_note(note: str, verifier: str) -> Checkpoint:
    """Signatures by other keys, a witness's for example, are passed over."""
    checkpoint = read_unverified(note)
    text, _, signatures = note.rpartition("\n\n")
    try:
        name, key_id, encoded = verifier.split("+", 2)
        public_key = b64decode(encoded).removeprefix(ED25519)
        for line in signatures.splitlines():
            dash, signer, signature = line.split(" ")
            signed = b64decode(signature, validate=True)
            if (dash, signer, signed[:4].hex()) == ("—", name, key_id) and signed[:4] == _key_id(name, public_key):
                Ed25519PublicKey.from_public_bytes(public_key).verify(signed[4:], f"{text}\n".encode())
                return checkpoint
    except (InvalidSignature, ValueError):
        raise BadNote("its signature is wrong") from None
    raise BadNote("it is not signed by this ledger's key")
