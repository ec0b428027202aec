// Shows the names on the cards again whenever a tick or a column changes, so that the button for it is not needed.
import { mount } from "../js/mount.js";
import { fetchPage } from "../js/request.js";
import { swap } from "../js/swap.js";

mount("#preview", (form, scope) => {
  const button = form.querySelector("#refresh");
  let [asking, stale] = [false, false];
  button.hidden = true;

  // One request is out at a time. An answer is dropped if something changed while it was on its way.
  async function refresh() {
    stale = true;
    if (asking) return;
    asking = true;
    let page;
    while (stale) {
      stale = false;
      page = await fetchPage(form.action, { method: "POST", body: new FormData(form) });
    }
    asking = false;
    const answered = Boolean(page?.getElementById("preview"));
    button.hidden = answered;
    if (answered) swap(page, "[data-follows]");
  }

  scope.on(form, "change", ({ target }) => target.name !== "name" && refresh());

  // On a slow line the teacher can change a choice before this script arrives.
  const tickChanged = [...form.querySelectorAll("[type=checkbox]")].some((box) => box.checked !== box.defaultChecked);
  const columnChanged = [...form.querySelectorAll("option[selected]")].some((option) => !option.selected);
  if (tickChanged || columnChanged) refresh();
});
