from django.apps import apps


def test_tables_and_columns_have_their_default_names():
    ours = [model._meta for model in apps.get_models() if not model.__module__.startswith(("django.", "axes."))]
    assert [meta.label for meta in ours if "db_table" in meta.original_attrs] == []
    assert [str(field) for meta in ours for field in meta.fields if field.db_column] == []
