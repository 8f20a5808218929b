import django.db.models.deletion
from django.db import migrations, models

import compliance.places.checks


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("sites", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Audit",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("check_name", models.TextField(choices=compliance.places.checks.check_choices)),
                ("source", models.TextField()),
                ("source_sha256", models.TextField(db_index=True)),
                ("model_sha256", models.TextField()),
                ("rule_version", models.IntegerField()),
                ("occurred_at", models.DateTimeField()),
                ("time_known", models.BooleanField()),
                ("is_picture", models.BooleanField()),
                ("superseded", models.BooleanField(default=False)),
                ("identity", models.TextField()),
                (
                    "verdict",
                    models.TextField(
                        choices=[
                            ("violation", "Violation"),
                            ("cannot_see", "Cannot see"),
                            ("ok", "OK"),
                            ("empty", "Nobody there"),
                        ]
                    ),
                ),
                ("duration_s", models.FloatField()),
                ("blind_s", models.FloatField()),
                ("blind", models.JSONField()),
                ("violation_count", models.IntegerField()),
                ("evidence_complete", models.BooleanField()),
                (
                    "camera",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="sites.camera",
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
        ),
        migrations.CreateModel(
            name="Violation",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("check_name", models.TextField(choices=compliance.places.checks.check_choices)),
                ("source", models.TextField()),
                ("source_sha256", models.TextField(db_index=True)),
                ("model_sha256", models.TextField()),
                ("rule_version", models.IntegerField()),
                ("occurred_at", models.DateTimeField()),
                ("time_known", models.BooleanField()),
                ("is_picture", models.BooleanField()),
                ("superseded", models.BooleanField(default=False)),
                ("kind", models.TextField(choices=compliance.places.checks.kind_choices)),
                ("start_s", models.FloatField()),
                ("end_s", models.FloatField(null=True)),
                ("best_s", models.FloatField()),
                ("box", models.JSONField()),
                ("score", models.FloatField()),
                ("evidence", models.JSONField()),
                ("evidence_missing", models.JSONField()),
                (
                    "status",
                    models.TextField(
                        choices=[
                            ("unconfirmed", "Unconfirmed"),
                            ("confirmed", "Confirmed"),
                            ("dismissed", "Dismissed"),
                        ],
                        default="unconfirmed",
                    ),
                ),
                (
                    "reason",
                    models.TextField(
                        choices=[
                            ("worn", "It is being worn"),
                            ("not_a_person", "Not a person"),
                            ("not_required", "Not required there"),
                            ("duplicate", "Already recorded"),
                            ("other", "Something else"),
                        ],
                        default="",
                    ),
                ),
                ("note", models.TextField(default="")),
                ("reviewed_at", models.DateTimeField(null=True)),
                ("successor", models.UUIDField(null=True)),
                (
                    "audit",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="violations.audit",
                    ),
                ),
                (
                    "camera",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="sites.camera",
                    ),
                ),
                (
                    "reviewer",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="accounts.person",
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
        ),
        migrations.AddIndex(
            model_name="audit",
            index=models.Index(fields=["position"], name="violations__positio_4d9abd_idx"),
        ),
        migrations.AddIndex(
            model_name="audit",
            index=models.Index(fields=["site", "position"], name="violations__site_id_a46f03_idx"),
        ),
        migrations.AddIndex(
            model_name="violation",
            index=models.Index(fields=["position"], name="violations__positio_090986_idx"),
        ),
        migrations.AddIndex(
            model_name="violation",
            index=models.Index(fields=["site", "position"], name="violations__site_id_abf433_idx"),
        ),
        migrations.AddIndex(
            model_name="violation",
            index=models.Index(
                fields=["status", "position", "superseded", "site"], name="violations__status_99ba79_idx"
            ),
        ),
    ]
