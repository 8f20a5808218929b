import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import timezone

from compliance.evidence.store import evidence_store
from compliance.reports import exporting
from compliance.reports.duties import KEPT_FOR, drop_file
from compliance.reports.models import Export, Exporting


def _late(name: str, *arguments: Any) -> Any:
    """The models and decoders take a second and 200 MB to load, and a sheet needs none of them."""
    from workers.reports import blurring

    return getattr(blurring, name)(*arguments)


def _made(export: Export, folder: str, progress: Callable[[float], None]) -> Path:
    return exporting.make(export, Path(folder), partial(_late, "blur"), partial(_late, "thumbnail"), progress)


def export_to(export: Export, out: Path, progress: Callable[[float], None]) -> Export:
    """The file appears whole or not at all."""
    with tempfile.TemporaryDirectory(prefix=".sitewarden-", dir=out.parent) as folder:
        _made(export, folder, progress).replace(out)
    return export.reread()


def export_for(job: Exporting) -> None:
    export = Export.objects.get(id=job.id)
    with tempfile.TemporaryDirectory(dir=settings.FILE_UPLOAD_TEMP_DIR) as folder:
        path = _made(export, folder, partial(setattr, job, "progress"))
        with path.open("rb") as file:
            stored = {"sha256": evidence_store().put(file), "size": path.stat().st_size}
    now = timezone.now()
    if not job.finish(**stored, kept_until=now + KEPT_FOR, mail_at=now if export.schedule_id else None):
        drop_file(str(stored["sha256"]))
