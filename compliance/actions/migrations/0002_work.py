import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0002_work"),
        ("actions", "0001_work"),
        ("checklists", "0001_work"),
        ("places", "0001_work"),
        ("sites", "0002_work"),
        ("violations", "0002_work"),
    ]

    operations = [
        migrations.AddField(
            model_name="action",
            name="inspection",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="checklists.inspection",
            ),
        ),
        migrations.AddField(
            model_name="action",
            name="owner",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="accounts.person",
            ),
        ),
        migrations.AddField(
            model_name="action",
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
            model_name="action",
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
            model_name="action",
            name="violation",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="violations.violation",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["occurred_at", "position"], name="actions_act_occurre_0074ea_idx"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["position"], name="actions_act_positio_a19b2d_idx"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["site", "occurred_at", "position"], name="actions_act_site_id_1d8533_idx"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["site", "position"], name="actions_act_site_id_1c154c_idx"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["place", "occurred_at", "position"], name="actions_act_place_i_ced079_idx"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["place", "position"], name="actions_act_place_i_d0af1d_idx"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["owner", "state", "position"], name="actions_act_owner_i_44dab7_idx"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["state", "site", "position"], name="actions_act_state_97bc72_idx"),
        ),
    ]
