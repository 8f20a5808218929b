import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0002_work"),
        ("checklists", "0001_work"),
        ("places", "0001_work"),
        ("sites", "0002_work"),
    ]

    operations = [
        migrations.CreateModel(
            name="PermitKind",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("name", models.TextField()),
                ("retired", models.BooleanField(default=False)),
                ("hazards", models.TextField(default="")),
                ("precautions", models.TextField(default="")),
                ("longest_hours", models.IntegerField(default=8)),
                ("requires", models.JSONField(default=list)),
                ("hold_s", models.FloatField(default=1.0)),
                (
                    "severity",
                    models.TextField(
                        choices=[("minor", "Minor"), ("major", "Major"), ("severe", "Severe")], default="major"
                    ),
                ),
                ("suspends", models.BooleanField(default=True)),
                ("bars_loading", models.BooleanField(default=False)),
                ("conflicts", models.JSONField(default=list)),
                ("gas_test", models.BooleanField(default=False)),
                ("gas_fresh_minutes", models.IntegerField(default=30)),
                ("gas_break_minutes", models.IntegerField(default=30)),
                ("oxygen_least", models.FloatField(null=True)),
                ("oxygen_most", models.FloatField(null=True)),
                ("flammable_most", models.FloatField(null=True)),
                ("h2s_most", models.FloatField(null=True)),
                ("co_most", models.FloatField(null=True)),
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
            name="Stop",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("reason", models.TextField()),
                ("occurred_at", models.DateTimeField()),
                ("signed_on", models.JSONField()),
                ("lifted_at", models.DateTimeField(null=True)),
                (
                    "site",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="sites.site",
                    ),
                ),
                (
                    "starter",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="accounts.person",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Permit",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
                ("version", models.IntegerField()),
                ("number", models.IntegerField()),
                ("terms", models.JSONField()),
                ("kind_name", models.TextField()),
                ("work", models.TextField()),
                ("hazards", models.TextField()),
                ("precautions", models.TextField()),
                ("tools", models.TextField()),
                ("isolations", models.JSONField()),
                ("crew", models.JSONField()),
                ("signed_on", models.JSONField(default=list)),
                ("valid_from", models.DateTimeField()),
                ("valid_until", models.DateTimeField()),
                (
                    "state",
                    models.TextField(
                        choices=[
                            ("requested", "Requested"),
                            ("issued", "Issued"),
                            ("active", "At work"),
                            ("suspended", "Suspended"),
                            ("expired", "Expired"),
                            ("revoked", "Revoked"),
                            ("handed_back", "Handed back"),
                            ("closed", "Closed"),
                            ("refused", "Refused"),
                            ("withdrawn", "Withdrawn"),
                        ]
                    ),
                ),
                ("cause", models.TextField(default="")),
                ("reason", models.TextField(default="")),
                ("on_board", models.BooleanField()),
                ("accepted_at", models.DateTimeField(null=True)),
                ("idle_since", models.DateTimeField(null=True)),
                ("live_times", models.JSONField(default=list)),
                ("gas", models.JSONField(null=True)),
                ("flags", models.JSONField(default=list)),
                ("late", models.BooleanField(default=False)),
                ("irregular", models.JSONField(default=list)),
                (
                    "holder",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="accounts.person",
                    ),
                ),
                (
                    "issuer",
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
                    "next_holder",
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
                    "place",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="places.place",
                    ),
                ),
                (
                    "requester",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="accounts.person",
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="sites.site",
                    ),
                ),
                (
                    "kind",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="permits.permitkind",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["valid_from", "position"], name="permits_per_valid_f_02810e_idx"),
                    models.Index(fields=["position"], name="permits_per_positio_319737_idx"),
                    models.Index(fields=["site", "valid_from", "position"], name="permits_per_site_id_c21dae_idx"),
                    models.Index(fields=["site", "position"], name="permits_per_site_id_481df4_idx"),
                    models.Index(fields=["place", "valid_from", "position"], name="permits_per_place_i_d52b65_idx"),
                    models.Index(fields=["place", "position"], name="permits_per_place_i_7be1e2_idx"),
                    models.Index(fields=["kind", "position"], name="permits_per_kind_id_6d5045_idx"),
                    models.Index(fields=["holder", "position"], name="permits_per_holder__f95e5e_idx"),
                    models.Index(fields=["state", "position"], name="permits_per_state_5fc006_idx"),
                    models.Index(fields=["number", "position"], name="permits_per_number_fb3068_idx"),
                    models.Index(fields=["place", "valid_until"], name="permits_per_place_i_3ebcd0_idx"),
                    models.Index(condition=models.Q(("on_board", True)), fields=["position"], name="permit_board"),
                    models.Index(
                        condition=models.Q(("on_board", True)), fields=["site", "position"], name="permit_board_site"
                    ),
                    models.Index(
                        condition=models.Q(("on_board", True)), fields=["place", "position"], name="permit_board_place"
                    ),
                    models.Index(condition=models.Q(("late", True)), fields=["position"], name="permit_late"),
                    models.Index(
                        condition=models.Q(("late", True)), fields=["site", "position"], name="permit_late_site"
                    ),
                ],
            },
        ),
    ]
