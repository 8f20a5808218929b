from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Reading",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "source",
                    models.TextField(
                        choices=[
                            ("person", "A person"),
                            ("terminal", "Terminal system"),
                            ("monitor", "Ground monitor"),
                            ("camera", "Camera"),
                        ]
                    ),
                ),
                ("grounded", models.BooleanField()),
                ("since", models.DateTimeField()),
                ("heard_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("product", models.TextField(default="")),
                ("number", models.IntegerField()),
                ("terms", models.JSONField()),
                ("steps", models.JSONField(default=list)),
                (
                    "stage",
                    models.TextField(
                        choices=[
                            ("arrived", "Arrived"),
                            ("engine_off", "Engine off"),
                            ("chocked", "Wheels chocked"),
                            ("grounded", "Grounded"),
                            ("hose_connected", "Hose connected"),
                            ("loading_started", "Loading started"),
                            ("loading_stopped", "Loading stopped"),
                            ("hose_disconnected", "Hose disconnected"),
                            ("ground_removed", "Ground off"),
                            ("departed", "Departed"),
                        ],
                        default="arrived",
                    ),
                ),
                ("flags", models.JSONField(default=list)),
                ("flagged", models.BooleanField(default=False)),
                ("arrived_at", models.DateTimeField()),
                ("departed_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Vehicle",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("name", models.TextField()),
                ("retired", models.BooleanField(default=False)),
                ("carrier", models.TextField(default="")),
                ("inspected_until", models.DateField(null=True)),
                ("key", models.TextField(db_index=True, editable=False)),
            ],
            options={
                "ordering": ("name",),
                "abstract": False,
            },
        ),
    ]
