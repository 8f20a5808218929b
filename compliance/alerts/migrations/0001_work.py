import django.db.models.deletion
from django.db import migrations, models

import compliance.alerts.models
import compliance.places.checks


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0002_work"),
        ("sites", "0002_work"),
    ]

    operations = [
        migrations.CreateModel(
            name="Address",
            fields=[
                ("route", models.UUIDField(primary_key=True, serialize=False)),
                ("target", models.TextField()),
                ("signing_secret", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("lane", models.UUIDField()),
                ("urgent", models.BooleanField()),
                ("escalation", models.BooleanField(default=False)),
                ("due_at", models.DateTimeField(null=True)),
                ("message", models.UUIDField(null=True)),
                ("attempts", models.IntegerField(default=0)),
                ("error", models.TextField(default="")),
                ("refused", models.TextField(default="")),
                ("sent_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Route",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("name", models.TextField()),
                ("retired", models.BooleanField(default=False)),
                ("channel", models.TextField(choices=[("email", "Email"), ("webhook", "Webhook"), ("chat", "Chat")])),
                (
                    "least_severity",
                    models.TextField(
                        choices=[("minor", "Minor"), ("major", "Major"), ("severe", "Severe")], default="major"
                    ),
                ),
                ("after_minutes", models.IntegerField(default=0)),
                ("language", models.TextField(default="en")),
                ("address_changes", models.IntegerField(default=0)),
            ],
            options={
                "ordering": ("name",),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Shelf",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("check_name", models.TextField(choices=compliance.places.checks.check_choices)),
                ("reason", models.TextField()),
                ("occurred_at", models.DateTimeField()),
                ("until", models.DateTimeField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Alert",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("topic", models.TextField(choices=compliance.alerts.models.topic_choices)),
                ("severity", models.TextField(choices=[("minor", "Minor"), ("major", "Major"), ("severe", "Severe")])),
                ("subject", models.TextField()),
                ("text", models.TextField()),
                ("picture", models.TextField()),
                ("picture_sha256", models.TextField()),
                ("occurred_at", models.DateTimeField()),
                ("raised_at", models.DateTimeField()),
                ("escalated_at", models.DateTimeField(null=True)),
                ("acknowledged_at", models.DateTimeField(null=True)),
                (
                    "acknowledger",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="accounts.person",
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
            ],
        ),
    ]
