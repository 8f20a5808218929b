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
    return signed(text, checkpoint.origin, key)


def signed(text: str, name: str, *keys: Ed25519PrivateKey) -> str:
    signatures = (_key_id(name, key.public_key().public_bytes_raw()) + key.sign(text.encode()) for key in keys)
    return f"{text}\n" + "".join(f"— {name} {b64encode(signature).decode()}\n" for signature in signatures)


def read_unverified(note: str) -> Checkpoint:
    try:
        origin, size, root, *_ = note.split("\n")
        return Checkpoint(origin, int(size), b64decode(root, validate=True))
    except ValueError:
        raise BadNote("it is not a checkpoint") from None


def open_note(note: str, *verifiers: str) -> Checkpoint:
    """Signed by any of these keys. Signatures by others, a witness's for example, are passed over."""
    checkpoint = read_unverified(note)
    if not any(is_signed(note, verifier) for verifier in verifiers):
        raise BadNote("it is not signed by this ledger's key")
    return checkpoint


def is_key(text: str) -> bool:
    try:
        name, key_id, encoded = text.split("+", 2)
        key = b64decode(encoded, validate=True)
    except ValueError:
        return False
    return len(key) == 33 and key[:1] == ED25519 and _key_id(name, key[1:]).hex() == key_id


def is_signed(note: str, verifier: str) -> bool:
    text, _, signatures = note.rpartition("\n\n")
    try:
        name, key_id, encoded = verifier.split("+", 2)
        public_key = b64decode(encoded).removeprefix(ED25519)
        for line in signatures.splitlines():
            dash, signer, signature = line.split(" ")
            signed = b64decode(signature, validate=True)
            if (dash, signer, signed[:4].hex()) == ("—", name, key_id) and signed[:4] == _key_id(name, public_key):
                Ed25519PublicKey.from_public_bytes(public_key).verify(signed[4:], f"{text}\n".encode())
                return True
    except (InvalidSignature, ValueError):
        raise BadNote("its signature is wrong") from None
    return False


def rotation(state: Checkpoint, old: str, new: str) -> str:
    """What both keys sign when one takes over from the other. No checkpoint can pass for it."""
    return f"sitewarden key rotation\n{state.origin}\n{state.size}\n{b64encode(state.root).decode()}\n{old}\n{new}\n"


def hands_over(note: str, state: Checkpoint, old: str, new: str) -> bool:
    try:
        return (
            note.rpartition("\n\n")[0] + "\n" == rotation(state, old, new)
            and is_signed(note, old)
            and is_signed(note, new)
        )
    except BadNote:
        return False
