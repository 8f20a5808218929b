import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("sites", "0002_work"),
    ]

    operations = [
        migrations.AddField(
            model_name="account",
            name="pin",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="person",
            name="company",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="person",
            name="email",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="person",
            name="left",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="person",
            name="outsider",
            field=models.TextField(choices=[("driver", "Driver"), ("contractor", "Contractor")], default=""),
        ),
        migrations.AddField(
            model_name="person",
            name="reference",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="person",
            name="site",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="sites.site",
            ),
        ),
        migrations.AlterField(
            model_name="grant",
            name="role",
            field=models.TextField(
                choices=[
                    ("administrator", "Administrator"),
                    ("manager", "Manager"),
                    ("supervisor", "Supervisor"),
                    ("worker", "Worker"),
                    ("regulator", "Regulator"),
                    ("equipment", "Equipment"),
                ]
            ),
        ),
        migrations.CreateModel(
            name="Authorisation",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                (
                    "duty",
                    models.TextField(
                        choices=[
                            ("issue_permits", "Issuing permits"),
                            ("test_gas", "Gas testing"),
                            ("release_tools", "Releasing tools"),
                        ]
                    ),
                ),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
                ("revoked_at", models.DateTimeField(null=True)),
                (
                    "person",
                    models.ForeignKey(
                        db_constraint=False,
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
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="EnrolmentCode",
            fields=[
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("sha256", models.TextField(unique=True)),
                ("expires_at", models.DateTimeField()),
                (
                    "issuer",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="accounts.person",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attempts",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("borrowed", models.BooleanField()),
                ("count", models.IntegerField(default=0)),
                ("last_at", models.DateTimeField()),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("account", "borrowed"), name="one_count")],
            },
        ),
    ]
