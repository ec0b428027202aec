import shutil

from puzzlesite.storage import collect_static_files


def test_a_start_collects_them_only_when_one_has_changed_or_they_are_gone(settings, tmp_path):
    source, collected = tmp_path / "source" / "a.txt", tmp_path / "static" / "a.txt"
    source.parent.mkdir()
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [source.parent], collected.parent

    def is_collected():
        collected.unlink(missing_ok=True)
        collect_static_files()
        return collected.exists()

    source.write_text("one")
    assert (is_collected(), is_collected()) == (True, False)
    source.write_text("two")
    assert (is_collected(), is_collected()) == (True, False)
    (collected.parent / "staticfiles.json").write_text("from an older version")
    assert (is_collected(), is_collected()) == (True, False)
    shutil.rmtree(collected.parent)
    assert is_collected()
