import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0002_work"),
        ("alerts", "0001_work"),
        ("places", "0001_work"),
        ("sites", "0002_work"),
    ]

    operations = [
        migrations.AddField(
            model_name="alert",
            name="place",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="places.place",
            ),
        ),
        migrations.AddField(
            model_name="alert",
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
            model_name="delivery",
            name="alert",
            field=models.ForeignKey(
                db_constraint=False, on_delete=django.db.models.deletion.DO_NOTHING, related_name="+", to="alerts.alert"
            ),
        ),
        migrations.AddField(
            model_name="delivery",
            name="person",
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
            model_name="route",
            name="site",
            field=models.ForeignKey(
                db_constraint=False, on_delete=django.db.models.deletion.DO_NOTHING, related_name="+", to="sites.site"
            ),
        ),
        migrations.AddField(
            model_name="delivery",
            name="route",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="alerts.route",
            ),
        ),
        migrations.AddField(
            model_name="shelf",
            name="camera",
            field=models.ForeignKey(
                db_constraint=False, on_delete=django.db.models.deletion.DO_NOTHING, related_name="+", to="sites.camera"
            ),
        ),
        migrations.AddField(
            model_name="shelf",
            name="shelver",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="accounts.person",
            ),
        ),
        migrations.AddField(
            model_name="shelf",
            name="site",
            field=models.ForeignKey(
                db_constraint=False, on_delete=django.db.models.deletion.DO_NOTHING, related_name="+", to="sites.site"
            ),
        ),
        migrations.AddIndex(
            model_name="alert",
            index=models.Index(fields=["occurred_at", "position"], name="alerts_aler_occurre_ffc959_idx"),
        ),
        migrations.AddIndex(
            model_name="alert",
            index=models.Index(fields=["position"], name="alerts_aler_positio_2bea9c_idx"),
        ),
        migrations.AddIndex(
            model_name="alert",
            index=models.Index(fields=["site", "occurred_at", "position"], name="alerts_aler_site_id_4909cc_idx"),
        ),
        migrations.AddIndex(
            model_name="alert",
            index=models.Index(fields=["site", "position"], name="alerts_aler_site_id_376794_idx"),
        ),
        migrations.AddIndex(
            model_name="alert",
            index=models.Index(
                condition=models.Q(("acknowledged_at", None), ("severity", "severe")),
                fields=["position"],
                name="alert_open",
            ),
        ),
        migrations.AddIndex(
            model_name="alert",
            index=models.Index(
                condition=models.Q(("acknowledged_at", None), ("severity", "severe")),
                fields=["site", "position"],
                name="alert_open_site",
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["lane", "due_at"], name="delivery_due"
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(fields=["lane", "sent_at"], name="alerts_deli_lane_7eeae2_idx"),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(fields=["message"], name="alerts_deli_message_8e54b5_idx"),
        ),
    ]
