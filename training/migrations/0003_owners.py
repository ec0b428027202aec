import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("training", "0002_drills"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="learner",
            options={
                "default_related_name": "learners",
                "verbose_name": "drill rating",
                "verbose_name_plural": "drill ratings",
            },
        ),
        migrations.AlterModelOptions(
            name="lessonprogress",
            options={"default_related_name": "lessons"},
        ),
        migrations.AlterField(
            model_name="learner",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                to=settings.AUTH_USER_MODEL,
                verbose_name="player",
            ),
        ),
        migrations.AlterField(
            model_name="lessonprogress",
            name="guest_key",
            field=models.CharField(editable=False, max_length=32, null=True),
        ),
        migrations.AlterField(
            model_name="lessonprogress",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                to=settings.AUTH_USER_MODEL,
                verbose_name="player",
            ),
        ),
    ]
