"""Writes that concern the ledger itself."""

import secrets
from uuid import UUID, uuid4

from filelock import FileLock

from compliance.errors import Refused
from compliance.ledger.checkpoints import kept_path, read_kept, sign_present
from compliance.ledger.events import ATTACHMENT_ERASED, KEY_ROTATED, LEDGER_CREATED, NewEvent
from compliance.ledger.keys import key_path, next_key_path, read_key, signing_key, verifier_keys
from compliance.ledger.models import Attachment, Entry
from compliance.ledger.projection import projections
from compliance.ledger.selectors import batches, history
from compliance.ledger.writer import writing
from compliance.secret_files import secret_file
from verifier import notes


def create_ledger() -> None:
    """Does nothing where there is one."""
    if Entry.objects.exists():
        return
    if read_kept():
        raise Refused(f"the database is empty, but {kept_path()} belongs to a ledger: restore it, or use another home")
    key = read_key(secret_file(key_path()))
    with writing() as ledger:
        if not ledger.frontier.size:
            ledger.origin = f"sitewarden/{secrets.token_hex(16)}"
            body = {"origin": ledger.origin, "key": notes.verifier_key(ledger.origin, key)}
            ledger.append(NewEvent(LEDGER_CREATED, uuid4(), body))


def rotate_key(*, actor: UUID | None = None) -> str:
    """The old key signs nothing more, and is destroyed. Returns the new verifier key."""
    with FileLock(key_path().with_name("rotation.lock")):
        origin = notes.read_unverified(sign_present()).origin
        if next_key_path().exists() and notes.verifier_key(origin, read_key(next_key_path())) in verifier_keys():
            next_key_path().replace(key_path())  # an earlier change was cut short after its event
        old, new = signing_key(origin), read_key(secret_file(next_key_path()))
        before, after = (notes.verifier_key(origin, key) for key in (old, new))
        with writing() as ledger:
            note = notes.signed(notes.rotation(ledger.state, before, after), origin, old, new)
            ledger.append(NewEvent(KEY_ROTATED, uuid4(), {"key": after, "note": note}, actor=actor))
        next_key_path().replace(key_path())
    return after


def rebuild() -> int:
    """Replaces every projection with what the ledger says. Returns the number of rows."""
    count = 0
    with writing():
        for model in projections():
            model._default_manager.all().delete()
            for rows in batches(model.replayed()):
                count += len(model._default_manager.bulk_create(rows))
    return count


def erase_attachment(*, position: int, actor: UUID | None = None) -> None:
    """Erases the names and free text of one event, on the record."""
    with writing() as ledger:
        entry = Entry.objects.filter(position=position).first()
        if entry is None or not Attachment.objects.filter(sha256=entry.attachment_hash or "").delete()[0]:
            raise Refused(f"position {position} holds no names or free text to erase")
        body = {"position": position, "erased": entry.attachment_hash}
        ledger.append(NewEvent(ATTACHMENT_ERASED, uuid4(), body, site=entry.site, actor=actor))
        for model in projections(entry.stream.partition("/")[0]):
            model.fold(history(entry.stream)).save()
