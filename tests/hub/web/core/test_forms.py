import pytest
from starlette.datastructures import FormData

from bunco_hub.web.core.forms import Form
from bunco_hub.web.core.templating import filling_in
from tests.hub.web.nights import ODD_NAME

FORMS = """{% for id in ("one", "two") %}{% call(f) forms.form("/save", id=id) %}
{{ forms.field(f, "name", "Name", value="saved", inputmode="text") }}
{{ forms.textarea(f, "note", "Note", placeholder="Anything") }}
{{ forms.select(f, "size", "Size", [(1, "One"), (2, "Two")], 1, **{"data-submit": ""}) }}
{{ forms.tick(f, "paid", "Paid", checked=true) }}
{% endcall %}{% endfor %}"""


def test_the_form_that_was_sent_keeps_what_was_typed_and_its_neighbour_does_not(app):
    sent = Form("two", FormData({"name": ODD_NAME, "size": "2"}), {"name": "Too odd."})
    with filling_in(sent, "mark"):
        one, two, _ = app.state.site.templates.from_string(FORMS).render().split("</form>")
    assert 'value="saved"' in one and '"1" selected' in one and "checked" in one
    assert 'value="&lt;b&gt;Zoë' in two and '"2" selected' in two and "checked" not in two
    assert "Too odd." in two and "Too odd." not in one
    assert all(more in one for more in ('inputmode="text"', 'placeholder="Any', "data-submit"))


@pytest.mark.parametrize("typed", ["", "x", "1.5", "²", "--1", "0", "7", "9" * 5000])
def test_a_number_out_of_range_gets_a_message_and_a_harmless_value(typed):
    form = Form("/save", FormData({"face": typed}))
    assert form.number("face", 1, 6) == 1
    assert form.errors == {"face": "Type a whole number from 1 to 6."}


def test_text_is_tidied_and_bounded():
    form = Form("/save", FormData({"name": "  Mary \n Ann ", "blank": " "}))
    assert form.text("name") == "Mary Ann" and not form.errors
    form.text("name", longest=4)
    form.text("blank", blank="Type a name.")
    assert form.errors == {"name": "That is 8 letters. Keep it to 4.", "blank": "Type a name."}
