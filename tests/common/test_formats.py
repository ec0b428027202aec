from common.templatetags.formats import whole_dates


def test_a_date_in_a_title_is_kept_whole_and_the_rest_stays_text():
    assert whole_dates("<b>扫雷2030-01-03") == "&lt;b&gt;扫雷<time>2030-01-03</time>"
