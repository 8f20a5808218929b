import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from verifier import notes

KEY, STRANGER = (Ed25519PrivateKey.from_private_bytes(bytes([seed]) * 32) for seed in (1, 2))
CHECKPOINT = notes.Checkpoint("sitewarden/test", 7, bytes(32))
NOTE, VERIFIER = notes.sign(CHECKPOINT, KEY), notes.verifier_key(CHECKPOINT.origin, KEY)


def test_a_note_opens_with_a_witness_signature_beside_ours():
    witness = notes.sign(CHECKPOINT, STRANGER).splitlines(keepends=True)[-1]
    assert notes.open_note(NOTE.replace("\n\n", f"\n\n{witness}"), VERIFIER) == CHECKPOINT


@pytest.mark.parametrize(
    "note", [NOTE.replace("\n7\n", "\n8\n"), notes.sign(CHECKPOINT, STRANGER), NOTE[:-20], "", "a\nb"]
)
def test_a_false_note_is_refused(note):
    with pytest.raises(notes.BadNote):
        notes.open_note(note, VERIFIER)
