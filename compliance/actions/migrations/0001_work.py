import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0002_work"),
    ]

    operations = [
        migrations.CreateModel(
            name="Action",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("task", models.TextField()),
                ("due", models.DateField()),
                (
                    "state",
                    models.TextField(
                        choices=[
                            ("open", "To do"),
                            ("done", "Waiting for sign-off"),
                            ("closed", "Closed"),
                            ("cancelled", "Cancelled"),
                        ]
                    ),
                ),
                ("proof", models.TextField(default="")),
                ("proof_files", models.JSONField(default=list)),
                ("remark", models.TextField(default="")),
                ("occurred_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(null=True)),
                (
                    "doer",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="accounts.person",
                    ),
                ),
            ],
        ),
    ]
