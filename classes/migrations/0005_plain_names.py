from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classes", "0004_default_names")]

    operations = [
        migrations.RenameModel("Entry", "AssignmentEntry"),
        migrations.RemoveConstraint("ExtraTry", "one_extra_try"),
        migrations.RenameModel("ExtraTry", "ExtraAttempt"),
        migrations.AlterField(
            "ExtraAttempt",
            "assignment",
            models.ForeignKey("classes.assignment", models.CASCADE, related_name="extra_attempts", db_index=False),
        ),
        migrations.AddConstraint(
            "ExtraAttempt", models.UniqueConstraint(fields=("assignment", "player"), name="one_extra_attempt")
        ),
    ]
