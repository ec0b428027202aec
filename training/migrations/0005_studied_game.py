import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("training", "0004_hinted_games")]

    operations = [
        migrations.RemoveConstraint("verdict", "one_verdict_a_game"),
        migrations.RenameModel("Verdict", "StudiedGame"),
        migrations.RenameIndex("studiedgame", new_name="studied_game_latest", old_name="verdict_latest"),
        migrations.RenameField("mistake", "verdict", "studied_game"),
        migrations.AlterField(
            "studiedgame",
            "learner",
            models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="studied_games",
                to="training.learner",
            ),
        ),
        migrations.AddConstraint(
            "studiedgame", models.UniqueConstraint(fields=("learner", "game"), name="studied_once")
        ),
    ]
