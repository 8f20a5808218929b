from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sites", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="camera",
            name="picture",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="camera",
            name="zones",
            field=models.JSONField(default=list),
        ),
    ]
