import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_work"),
        ("alerts", "0001_work"),
        ("bays", "0001_work"),
        ("places", "0001_work"),
        ("violations", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="audit",
            name="required",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="violation",
            name="alert",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="alerts.alert",
            ),
        ),
        migrations.AddField(
            model_name="violation",
            name="description",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="violation",
            name="origin",
            field=models.TextField(
                choices=[("footage", "Footage"), ("steps", "Loading steps"), ("report", "Reported by a person")],
                default="footage",
            ),
        ),
        migrations.AddField(
            model_name="violation",
            name="permits",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="violation",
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
            model_name="violation",
            name="reporter",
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
            model_name="violation",
            name="rule",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="places.rule",
            ),
        ),
        migrations.AddField(
            model_name="violation",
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
            model_name="violation",
            name="severity",
            field=models.TextField(
                choices=[("minor", "Minor"), ("major", "Major"), ("severe", "Severe")], default="major"
            ),
        ),
        migrations.AddField(
            model_name="violation",
            name="shelf",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="alerts.shelf",
            ),
        ),
        migrations.AddField(
            model_name="violation",
            name="trial",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="audit",
            name="rule_version",
            field=models.IntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="audit",
            name="verdict",
            field=models.TextField(
                choices=[
                    ("violation", "Violation"),
                    ("cannot_see", "Cannot see"),
                    ("ok", "OK"),
                    ("empty", "Nobody to judge"),
                ]
            ),
        ),
        migrations.AlterField(
            model_name="violation",
            name="audit",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="violations.audit",
            ),
        ),
        migrations.AlterField(
            model_name="violation",
            name="best_s",
            field=models.FloatField(null=True),
        ),
        migrations.AlterField(
            model_name="violation",
            name="box",
            field=models.JSONField(null=True),
        ),
        migrations.AlterField(
            model_name="violation",
            name="rule_version",
            field=models.IntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="violation",
            name="score",
            field=models.FloatField(null=True),
        ),
    ]
