// Sends what the gardener does to Gradio with `trigger`, and acts on the outcome that comes back in
// this part. The address names the open conversation, so a refresh or Back finds it again.

let conversation = null;
let underWay = null; // what to do when the request succeeds or fails

function request(event, fields, { done, undo } = {}) {
  if (underWay) return;
  underWay = { done, undo };
  clinic().dataset.busy = event;
  complain("");
  trigger(event, { key: "", conversation, ...fields });
}

function settle(outcome) {
  if (!underWay) return;
  const { done, undo } = underWay;
  underWay = null;
  delete clinic().dataset.busy;
  $("#outgoing .gardener").hidden = true;
  if (outcome.error) {
    element.hidden = true;
    undo?.();
    showPanel("");
    return complain(outcome.error);
  }
  conversation = outcome.conversation;
  if (inAddress() !== conversation) {
    const address = conversation ? `#${conversation}` : location.pathname + location.search;
    history[outcome.note ? "replaceState" : "pushState"](null, "", address);
  }
  if (outcome.note) complain(outcome.note);
  // By then the other parts have been drawn.
  setTimeout(() => {
    for (const time of document.querySelectorAll("#history time")) {
      time.textContent = new Date(time.dateTime).toLocaleDateString([], { dateStyle: "medium" });
    }
    done?.();
  });
}

const inAddress = () => location.hash.slice(1) || null;
const isTouch = () => matchMedia("(hover: none)").matches;
const lastExchange = () => $(".exchange:last-child");

function open(wanted, then) {
  showPanel("");
  const done = () => {
    showLatest();
    if (!isTouch()) $("#message").focus();
    then?.();
  };
  request("select", { conversation: wanted }, { done });
}

// A long answer is read from its start, so that stays in view.
function showLatest() {
  const talk = $("#talk");
  const reply = lastExchange()?.querySelector(".clinic");
  const whole = reply && reply.parentElement.offsetHeight < talk.clientHeight;
  talk.scrollTop = whole ? reply.parentElement.offsetTop - 8 : reply ? reply.offsetTop - 72 : 0;
}

function rate(form, helpful, comment = "") {
  const done = () => ($("#spoken").textContent = "Thank you. Your answer is saved.");
  request("like", { turn: Number(form.dataset.turn), feedback: { helpful, comment } }, { done });
}

// Each button names what it does in a data attribute.
const buttons = {
  say: (how, button) => say(button.textContent, how === "now"),
  pick: (input) => $(`#${input}`).click(),
  panel: showPanel,
  about: () => askInDialog($("#about")),
  open: (id) => open(id || null),
  rate: (helpful, button) => rate(button.form, helpful === "true"),
  async edit(json) {
    const { slot, value, ...fact } = JSON.parse(json);
    const instead = underWay ? null : await askForCorrection(fact);
    if (instead === null) return;
    const shown = instead ? `Correction: ${instead}` : `Please forget “${fact.shown}”.`;
    send({ correction: { slot, value, instead } }, { shown });
  },
  async delete(unwanted, button) {
    $("#delete-name").textContent = button.dataset.title;
    if (underWay || !(await askInDialog($("#delete")))) return;
    request("delete", { unwanted }, { done: () => $("#history .outline").focus() });
  },
};

document.addEventListener("click", ({ target }) => {
  if (target === clinic()) return showPanel(""); // beside an open sheet
  const button = target.closest("button");
  const name = Object.keys(button?.dataset ?? {}).find((key) => key in buttons);
  if (name) buttons[name](button.dataset[name], button);
});
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method === "dialog") return;
  event.preventDefault();
  if (form.matches(".composer")) say();
  else rate(form, false, form.comment.value);
});
document.addEventListener("input", ({ target }) => {
  if (target.id === "place") keep("localStorage", "place", target.value);
});
// Gradio does not say why an event failed, so the server is asked.
document.addEventListener("clinic-lost", async () => {
  const probe = fetch("/v1/models", { signal: AbortSignal.timeout(5000) });
  const status = await probe.then((response) => response.status, () => 0);
  // The login has ended. After the next one, a message that was under way is sent again.
  if (status === 401) return location.reload();
  settle({ error: status === 429 ? "Too many requests. Please wait a minute." : UNREACHABLE });
});
document.addEventListener("clinic-ready", () => {
  $("#place").value = recall("localStorage", "place") ?? "";
  type(recall("sessionStorage", "draft") ?? "");
  open(inAddress(), resume);
});
addEventListener("popstate", () => open(inAddress()));

watch("value", () => {
  element.hidden = false;
  const outcome = element.querySelector("[data-outcome]");
  if (outcome) return settle(JSON.parse(outcome.dataset.outcome));
  const [talk, step] = [$("#talk"), element.querySelector(".step")?.textContent ?? ""];
  if ($("#spoken").textContent !== step) $("#spoken").textContent = step;
  const start = element.querySelector(".clinic")?.offsetTop - 72;
  if (talk.scrollTop < start) talk.scrollTop = start;
});
