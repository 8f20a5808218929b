from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("uploads", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="upload",
            name="state",
            field=models.TextField(
                choices=[("waiting", "Waiting"), ("running", "Checking"), ("done", "Done"), ("failed", "Error")],
                default="waiting",
            ),
        ),
    ]
