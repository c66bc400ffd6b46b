// Sends what the gardener does to Gradio with `trigger`, and acts on the outcome that comes back in
// this part. The address names the open conversation, so a refresh or Back finds it again.

let conversation = null;
let underWay = null; // the request's event, and what to do when it ends
let unanswered = null; // a message that may have arrived though its reply did not

const remembered = {
  get place() {
    try {
      return localStorage.getItem("plantclinic.place") ?? "";
    } catch {
      return $("#place").value; // storage is turned off
    }
  },
  set place(place) {
    $("#place").value = place;
    try {
      localStorage.setItem("plantclinic.place", place);
    } catch {
      // The field holds it for this visit.
    }
  },
};

function request(event, fields, { done, undo } = {}) {
  if (underWay) return;
  underWay = { event, done, undo };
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
  requestAnimationFrame(() => {
    for (const time of document.querySelectorAll("#history time")) {
      time.textContent = new Date(time.dateTime).toLocaleDateString([], { dateStyle: "medium" });
    }
    done?.();
  });
}

const inAddress = () => location.hash.slice(1) || null;
const isTouch = () => matchMedia("(hover: none)").matches;
const lastExchange = () => $(".exchange:last-child");

function open(wanted) {
  showPanel("");
  const done = () => {
    showLatest();
    if (!isTouch()) $("#message").focus();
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

function send(message, { shown = message.text, photos = [], done, undo } = {}) {
  if (underWay) return;
  const now = new Date();
  const fields = {
    ...message,
    conversation,
    photos: photos.map((photo) => photo.url.split(",")[1]),
    place: conversation ? null : remembered.place,
    date: `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`,
  };
  const sent = JSON.stringify(fields);
  if (unanswered?.sent !== sent) {
    unanswered = { sent, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  }
  const answered = () => {
    unanswered = null;
    showLatest();
    done?.();
    const reply = lastExchange().querySelector(".clinic");
    // The button that was pressed is gone, and Tab should go on from the reply.
    if (document.activeElement !== $("#message")) reply.focus({ preventScroll: true });
    $("#spoken").textContent = reply.querySelector(".words").textContent;
  };
  showPanel("");
  request("submit", { ...fields, key: unanswered.key }, { done: answered, undo });
  showOutgoing(shown, photos);
}

function showOutgoing(text, photos) {
  const bubble = $("#outgoing .gardener");
  const words = Object.assign(document.createElement("p"), { textContent: text });
  const pictures = photos.map((photo) => photo.item.querySelector("img").cloneNode());
  bubble.replaceChildren(...pictures, ...(text ? [words] : []));
  bubble.hidden = false;
  $("#talk").scrollTop = $("#talk").scrollHeight;
}

// A tapped choice leaves what is typed in the box, but takes the photos along.
async function say(tapped = null, answerNow = false) {
  const usable = await Promise.all(attached.map((photo) => photo.ready));
  const [text, photos] = [tapped ?? $("#message").value, attached];
  if (underWay || usable.includes(false) || photos.some((photo) => !photo.url)) return;
  if (!text.trim() && !photos.length) return $("#message").focus();
  const undo = () => {
    if (!tapped) type([text, $("#message").value].filter(Boolean).join("\n"));
    attached = [...photos, ...attached];
    $(".attached").prepend(...photos.map((photo) => photo.item));
  };
  photos.forEach(detach);
  if (!tapped) type("");
  if (isTouch()) $("#message").blur(); // the keyboard would hide the reply
  send({ text, answer_now: answerNow }, { photos, undo });
}

function type(text) {
  const box = $("#message");
  if (box.value !== text) box.value = text;
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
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
    const done = () => slot === "place" && (remembered.place = instead);
    const shown = instead ? `Correction: ${instead}` : `Please forget “${fact.shown}”.`;
    send({ correction: { slot, value, instead } }, { shown, done });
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
document.addEventListener("keydown", (event) => {
  if (event.target.id !== "message" || event.key !== "Enter") return;
  if (event.shiftKey || event.isComposing) return;
  event.preventDefault();
  say();
});
document.addEventListener("input", ({ target }) => {
  if (target.id === "message") type(target.value);
  if (target.id === "place") remembered.place = target.value;
});
document.addEventListener("clinic-lost", () => settle({ error: UNREACHABLE }));
document.addEventListener("clinic-ready", () => {
  $("#place").value = remembered.place;
  open(inAddress());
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
