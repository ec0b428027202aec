from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("challenges", "0004_default_names")]

    operations = [migrations.RenameModel("Entry", "ChallengeEntry")]
