def test_a_printed_sheet_has_no_address_that_leads_to_its_key(visit):
    page = visit("/worksheets/bulls/?count=1&seed=481516&answers=on")
    shown = page.url
    page.evaluate("addEventListener('beforeprint', () => (window.printedAddress = location.href))")
    page.pdf()
    assert page.evaluate("printedAddress") == shown.partition("?")[0]
    assert page.evaluate("location.href") == shown
