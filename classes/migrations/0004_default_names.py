from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0003_fill_final_marks"),
    ]

    operations = [
        migrations.AlterField(
            model_name="assignment",
            name="game_key",
            field=models.CharField(max_length=16, verbose_name="game"),
        ),
    ]
