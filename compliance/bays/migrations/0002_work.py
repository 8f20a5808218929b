import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0002_work"),
        ("bays", "0001_work"),
        ("places", "0001_work"),
        ("sites", "0002_work"),
    ]

    operations = [
        migrations.AddField(
            model_name="reading",
            name="place",
            field=models.ForeignKey(
                db_constraint=False, on_delete=django.db.models.deletion.DO_NOTHING, related_name="+", to="places.place"
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="driver",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="accounts.person",
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="place",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="places.place",
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="site",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="sites.site",
            ),
        ),
        migrations.AddField(
            model_name="vehicle",
            name="site",
            field=models.ForeignKey(
                db_constraint=False, on_delete=django.db.models.deletion.DO_NOTHING, related_name="+", to="sites.site"
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="vehicle",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="bays.vehicle",
            ),
        ),
        migrations.AddConstraint(
            model_name="reading",
            constraint=models.UniqueConstraint(fields=("place", "source"), name="one_reading"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["arrived_at", "position"], name="bays_sessio_arrived_de90ed_idx"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["position"], name="bays_sessio_positio_abac77_idx"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["site", "arrived_at", "position"], name="bays_sessio_site_id_5a7351_idx"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["site", "position"], name="bays_sessio_site_id_3bce5a_idx"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["place", "arrived_at", "position"], name="bays_sessio_place_i_5c9ed8_idx"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["place", "position"], name="bays_sessio_place_i_2dcea7_idx"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["vehicle", "position"], name="bays_sessio_vehicle_4bd3a9_idx"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["driver", "position"], name="bays_sessio_driver__f2e6cf_idx"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["stage", "position"], name="bays_sessio_stage_984c1e_idx"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["place", "departed_at"], name="bays_sessio_place_i_9b05b7_idx"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(condition=models.Q(("departed_at", None)), fields=["position"], name="session_open"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(
                condition=models.Q(("departed_at", None)), fields=["site", "position"], name="session_open_site"
            ),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(
                condition=models.Q(("departed_at", None)), fields=["place", "position"], name="session_open_place"
            ),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(condition=models.Q(("flagged", True)), fields=["position"], name="session_flagged"),
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(
                condition=models.Q(("flagged", True)), fields=["site", "position"], name="session_flagged_site"
            ),
        ),
    ]
