import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("bays", "0002_work"),
        ("checklists", "0001_work"),
        ("permits", "0001_work"),
        ("places", "0001_work"),
        ("sites", "0002_work"),
    ]

    operations = [
        migrations.AddField(
            model_name="inspection",
            name="permit",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="permits.permit",
            ),
        ),
        migrations.AddField(
            model_name="inspection",
            name="place",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="places.place",
            ),
        ),
        migrations.AddField(
            model_name="inspection",
            name="session",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="bays.session",
            ),
        ),
        migrations.AddField(
            model_name="inspection",
            name="site",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="sites.site",
            ),
        ),
        migrations.AddIndex(
            model_name="inspection",
            index=models.Index(fields=["occurred_at", "position"], name="checklists__occurre_6d1d95_idx"),
        ),
        migrations.AddIndex(
            model_name="inspection",
            index=models.Index(fields=["position"], name="checklists__positio_0aed55_idx"),
        ),
        migrations.AddIndex(
            model_name="inspection",
            index=models.Index(fields=["site", "occurred_at", "position"], name="checklists__site_id_cece91_idx"),
        ),
        migrations.AddIndex(
            model_name="inspection",
            index=models.Index(fields=["site", "position"], name="checklists__site_id_ba9419_idx"),
        ),
        migrations.AddIndex(
            model_name="inspection",
            index=models.Index(fields=["place", "occurred_at", "position"], name="checklists__place_i_c93861_idx"),
        ),
        migrations.AddIndex(
            model_name="inspection",
            index=models.Index(fields=["place", "position"], name="checklists__place_i_20069a_idx"),
        ),
        migrations.AddIndex(
            model_name="inspection",
            index=models.Index(fields=["checklist", "occurred_at", "position"], name="checklists__checkli_d3c5a3_idx"),
        ),
        migrations.AddIndex(
            model_name="inspection",
            index=models.Index(fields=["checklist", "position"], name="checklists__checkli_7bc56f_idx"),
        ),
    ]
