// The sheets that cover the conversation on a narrow screen, and the dialogs.

let opener = null;

// Shows "history" or "card", or with "" neither. What is covered is out of the keyboard's reach.
function showPanel(name, from = null) {
  if ((clinic().dataset.showing ?? "") === name) return;
  clinic().dataset.showing = name;
  for (const part of clinic().children) {
    part.inert = Boolean(name) && ![name, "dialogs"].includes(part.id);
  }
  (from ?? opener)?.setAttribute("aria-expanded", Boolean(name));
  (name ? $(`#${name} [data-panel]`) : opener)?.focus();
  opener = from;
}

// Resolves to the value of the button that closed it, or "".
function askInDialog(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

// Resolves to what is right instead, "" to remove the fact, or null to leave it.
async function askForCorrection(fact) {
  const dialog = $("#edit");
  const field = dialog.querySelector("input");
  $("#edit-title").textContent = fact.label;
  $("#edit-now").textContent = `Now: ${fact.shown}`;
  field.value = "";
  const choices = fact.choices.map((choice) => {
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = choice;
    button.onclick = () => {
      field.value = choice;
      dialog.close("save");
    };
    return button;
  });
  dialog.querySelector(".choices").replaceChildren(...choices);
  const closed = askInDialog(dialog);
  if (choices.length) $("#edit-title").focus(); // a phone's keyboard would cover them
  const pressed = await closed;
  return pressed === "remove" ? "" : (pressed && field.value.trim()) || null;
}

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !$("dialog[open]")) showPanel("");
});
for (const width of [860, 1180]) {
  matchMedia(`(min-width: ${width}px)`).onchange = () => showPanel("");
}
