from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("ledger", "0001_initial")]
    operations = [
        migrations.RunPython(lambda apps, _: apps.get_model("ledger", "Head").objects.create(id=1)),
    ]
