import json
from base64 import b64decode
from hashlib import sha256

from hypothesis import given
from hypothesis import strategies as st

from verifier import merkle


def root(leaves):
    """RFC 6962's own recursive definition."""
    if len(leaves) == 1:
        return sha256(b"\0" + leaves[0]).digest()
    split = max(2**power for power in range(20) if 2**power < len(leaves))
    return sha256(b"\1" + root(leaves[:split]) + root(leaves[split:])).digest()


@given(st.lists(st.binary(), min_size=1, max_size=70, unique=True), st.data())
def test_every_proof_holds_and_no_altered_one_does(leaves, data):
    frontier, size = merkle.Frontier(), len(leaves)
    for leaf in leaves:
        frontier = merkle.Frontier(frontier.size, frontier.packed)
        frontier.append(leaf)
    assert frontier.root == root(leaves)

    index = data.draw(st.integers(0, size - 1))
    path = [root(leaves[start:end]) for start, end in merkle.inclusion_spans(index, size)]
    assert merkle.proves_inclusion(index, size, merkle.leaf_hash(leaves[index]), path, root(leaves))
    assert not merkle.proves_inclusion(index, size, merkle.leaf_hash(leaves[index] + b"!"), path, root(leaves))

    old = leaves[: index + 1]
    path = [root(leaves[start:end]) for start, end in merkle.consistency_spans(len(old), size)]
    assert merkle.proves_consistency(len(old), size, root(old), root(leaves), path)
    assert not merkle.proves_consistency(len(old), size, root([*old[:-1], old[-1] + b"!"]), root(leaves), path)


def test_published_vectors(shared):
    files = sorted((shared / "vectors/merkle").rglob("*.json"))
    assert len(files) > 100
    for file in files:
        vector = json.loads(file.read_text())
        proof = [b64decode(node) for node in vector["proof"] or []]
        if "leafIdx" in vector:
            leaf, top = (b64decode(vector[name] or "") for name in ("leafHash", "root"))
            holds = merkle.proves_inclusion(vector["leafIdx"], vector["treeSize"], leaf, proof, top)
        else:
            roots = (b64decode(vector[name] or "") for name in ("root1", "root2"))
            holds = merkle.proves_consistency(vector["size1"], vector["size2"], *roots, proof)
        assert holds != vector["wantErr"], file
