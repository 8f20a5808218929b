from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Attachment",
            fields=[
                ("sha256", models.TextField(primary_key=True, serialize=False)),
                ("salt", models.BinaryField()),
                ("content", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Head",
            fields=[
                ("id", models.IntegerField(primary_key=True, serialize=False)),
                ("size", models.BigIntegerField(default=0)),
                ("frontier", models.BinaryField(default=b"")),
                ("recorded_at", models.TextField(default="")),
                ("origin", models.TextField(default="")),
            ],
        ),
        migrations.CreateModel(
            name="IssuedCheckpoint",
            fields=[
                ("size", models.BigIntegerField(primary_key=True, serialize=False)),
                ("note", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("key", models.TextField(primary_key=True, serialize=False)),
                ("fingerprint", models.TextField()),
                ("position", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("position", models.BigIntegerField(primary_key=True, serialize=False)),
                ("header", models.TextField()),
                ("salt", models.BinaryField()),
                ("body", models.TextField()),
                ("subtrees", models.BinaryField()),
                ("stream", models.TextField()),
                ("version", models.IntegerField()),
                ("type", models.TextField()),
                ("site", models.UUIDField(null=True)),
                ("actor", models.UUIDField(null=True)),
                ("occurred_at", models.DateTimeField()),
            ],
            options={
                "indexes": [
                    models.Index(fields=["site", "position"], name="ledger_entr_site_d3b846_idx"),
                    models.Index(fields=["type", "position"], name="ledger_entr_type_1c5167_idx"),
                    models.Index(fields=["occurred_at"], name="ledger_entr_occurre_4b95c8_idx"),
                ],
                "constraints": [models.UniqueConstraint(fields=("stream", "version"), name="entry_stream_version")],
            },
        ),
    ]
