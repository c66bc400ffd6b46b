// Sending a message. A garden has a weak signal, and Gradio reloads the page when it reconnects, so
// the tab keeps a message until it is answered, and sends it again under the same key.

// Whether it was kept: storage may be full, or turned off.
function keep(storage, name, value) {
  try {
    window[storage].setItem(`plantclinic.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function recall(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(`plantclinic.${name}`));
  } catch {
    return null;
  }
}

function type(text) {
  const box = $("#message");
  if (box.value !== text) box.value = text;
  box.style.height = "auto";
  if (text) box.style.height = `${box.scrollHeight}px`;
  keep("sessionStorage", "draft", text);
}

// A tapped choice leaves what is typed in the box, but takes the photos along.
async function say(tapped = null, answerNow = false) {
  const usable = await Promise.all(attached.map((photo) => photo.ready));
  const [text, photos] = [tapped ?? $("#message").value, attached];
  if (underWay || usable.includes(false) || photos.some((photo) => !photo.url)) return;
  if (!text.trim() && !photos.length) return $("#message").focus();
  photos.forEach(detach);
  if (!tapped) type("");
  if (isTouch()) $("#message").blur(); // the keyboard would hide the reply
  const urls = photos.map((photo) => photo.url);
  send({ text, answer_now: answerNow }, { shown: text, typed: !tapped, urls });
}

let failed = null; // the last message to fail, which may have arrived all the same

function send(content, { shown, typed = false, urls = [] }) {
  if (underWay) return;
  const now = new Date();
  const date = `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
  const fields = { ...content, conversation, date, place: conversation ? null : $("#place").value };
  const again = JSON.stringify([fields, urls]) === JSON.stringify([failed?.fields, failed?.urls]);
  const key = again ? failed.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
  const message = { fields, key, shown, typed, urls };
  if (!keep("sessionStorage", "unanswered", message)) {
    keep("sessionStorage", "unanswered", { ...message, urls: [], incomplete: true });
  }
  deliver(message);
}

function resume() {
  const message = recall("sessionStorage", "unanswered");
  if (!message) return;
  if (!message.incomplete && message.fields.conversation === conversation) return deliver(message);
  giveBack(message);
  complain("Your last message may not have arrived. If not, please send it and its photos again.");
}

function deliver(message) {
  const { fields, key, shown, urls } = message;
  const photos = urls.map((url) => url.split(",")[1]);
  const [done, undo] = [() => answered(fields), () => giveBack(message)];
  showPanel("");
  request("submit", { ...fields, key, photos }, { done, undo });
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const bubble = $("#outgoing .gardener");
  bubble.replaceChildren(...urls.map((src) => make("img", { src, alt: "Your photo" })));
  if (shown) bubble.append(make("p", { textContent: shown }));
  bubble.hidden = false;
  $("#talk").scrollTop = $("#talk").scrollHeight;
}

function answered({ correction }) {
  failed = null;
  keep("sessionStorage", "unanswered", null);
  if (correction?.slot === "place") {
    $("#place").value = correction.instead;
    keep("localStorage", "place", correction.instead);
  }
  showLatest();
  const reply = lastExchange().querySelector(".clinic");
  // The button that was pressed is gone, and Tab should go on from the reply.
  if (document.activeElement !== $("#message")) reply.focus({ preventScroll: true });
  $("#spoken").textContent = reply.querySelector(".words").textContent;
}

function giveBack(message) {
  failed = message;
  keep("sessionStorage", "unanswered", null);
  if (message.typed) type([message.shown, $("#message").value].filter(Boolean).join("\n"));
  message.urls.forEach((url, index) => fillTile(addTile(`photo ${index + 1}`), url));
}

document.addEventListener("keydown", (event) => {
  if (event.target.id !== "message" || event.key !== "Enter") return;
  if (event.shiftKey || event.isComposing) return;
  event.preventDefault();
  say();
});
document.addEventListener("input", ({ target }) => {
  if (target.id === "message") type(target.value);
});
