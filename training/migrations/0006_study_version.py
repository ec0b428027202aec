from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("training", "0005_studied_game")]

    operations = [migrations.AddField("studiedgame", "version", models.PositiveSmallIntegerField(null=True))]
