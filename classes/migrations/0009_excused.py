from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classes", "0008_score_archived_classes")]

    operations = [
        migrations.AddField("pupil", "excused", models.JSONField(default=list)),
        migrations.AddField("formerpupil", "excused", models.JSONField(default=list)),
    ]
