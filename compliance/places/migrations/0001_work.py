import django.db.models.deletion
from django.db import migrations, models

import compliance.places.checks


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("checklists", "0001_work"),
        ("sites", "0002_work"),
    ]

    operations = [
        migrations.CreateModel(
            name="Place",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("name", models.TextField()),
                ("retired", models.BooleanField(default=False)),
                ("neighbours", models.JSONField(default=list)),
                ("is_bay", models.BooleanField(default=False)),
                ("monitored", models.BooleanField(default=False)),
                ("settle_s", models.IntegerField(default=120)),
                ("stale_s", models.IntegerField(default=15)),
                ("confirmation_s", models.IntegerField(default=3600)),
                ("stop_within_s", models.IntegerField(default=60)),
                (
                    "checklist",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="checklists.checklist",
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="sites.site",
                    ),
                ),
            ],
            options={
                "ordering": ("name",),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Rule",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("name", models.TextField()),
                ("retired", models.BooleanField(default=False)),
                ("check_name", models.TextField(choices=compliance.places.checks.check_choices)),
                ("shifts", models.JSONField(default=list)),
                ("hold_s", models.FloatField(default=1.0)),
                (
                    "severity",
                    models.TextField(
                        choices=[("minor", "Minor"), ("major", "Major"), ("severe", "Severe")], default="major"
                    ),
                ),
                (
                    "mode",
                    models.TextField(choices=[("enforced", "Enforced"), ("trial", "On trial")], default="enforced"),
                ),
                (
                    "place",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="places.place",
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="sites.site",
                    ),
                ),
            ],
            options={
                "ordering": ("name",),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Shift",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("name", models.TextField()),
                ("retired", models.BooleanField(default=False)),
                ("days", models.JSONField(default=list)),
                ("start", models.TimeField()),
                ("end", models.TimeField()),
                (
                    "site",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="sites.site",
                    ),
                ),
            ],
            options={
                "ordering": ("name",),
                "abstract": False,
            },
        ),
    ]
