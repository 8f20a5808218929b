"""Writes that concern the ledger itself."""

import secrets
from uuid import UUID, uuid4

from compliance.errors import Refused
from compliance.ledger import notes
from compliance.ledger.checkpoints import kept_path, key_path, read_kept, read_key
from compliance.ledger.events import ATTACHMENT_ERASED, LEDGER_CREATED, NewEvent
from compliance.ledger.models import Attachment, Entry
from compliance.ledger.projection import projections
from compliance.ledger.selectors import batches, history
from compliance.ledger.writer import writing
from compliance.secret_files import secret_file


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
