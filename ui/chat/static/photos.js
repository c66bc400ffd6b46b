// Photos waiting to be sent. The server prepares each as it is added and keeps nothing, so any
// format can be previewed, and a bad file is refused before the message is written.
// This file and those after it in page.py run as one function, when the page's `live` part loads.

const $ = (selector) => document.querySelector(`#clinic ${selector}`);
const clinic = () => document.getElementById("clinic");
const UNREACHABLE = "The clinic can't be reached. Check your connection, and try again.";
let attached = []; // each has its list item, its name, and once `ready`, its JPEG as a data URL
let preparing = Promise.resolve(); // one at a time, to spare a weak signal

function complain(text) {
  $(".problem").textContent = text;
}

function attach(files) {
  const most = Number($(".composer").dataset.mostPhotos);
  const room = most - attached.length;
  complain(files.length > room ? `A message can have ${most} photos, so the rest were left out.` : "");
  for (const file of [...files].slice(0, room)) {
    const photo = addTile(file.name);
    photo.ready = preparing = preparing.then(() => prepare(photo, file));
  }
}

function addTile(name) {
  const item = $(".composer template").content.firstElementChild.cloneNode(true);
  const photo = { item, name };
  item.setAttribute("aria-busy", "true");
  item.querySelector("button").setAttribute("aria-label", `Remove ${name}`);
  item.querySelector("button").onclick = () => detach(photo);
  attached.push(photo);
  $(".attached").append(item);
  return photo;
}

function fillTile(photo, url) {
  photo.url = url;
  Object.assign(photo.item.querySelector("img"), { src: url, alt: photo.name });
  photo.item.removeAttribute("aria-busy");
}

function detach(photo) {
  attached = attached.filter((other) => other !== photo);
  photo.item.remove();
}

async function prepare(photo, file) {
  let problem = UNREACHABLE;
  try {
    const response = await fetch("/v1/previews", { method: "POST", body: file });
    if (response.ok) {
      fillTile(photo, await asDataUrl(await response.blob()));
      return true;
    }
    problem = `${file.name} was not added (${(await response.json()).error.message.replace(/^the photo: /, "")}).`;
  } catch {
    // No answer, or not ours: `problem` says so.
  }
  detach(photo);
  complain(problem);
  return false;
}

function asDataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

document.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  attach(target.files);
  target.value = "";
});
document.addEventListener("paste", (event) => {
  // A word processor puts a picture of its text beside the text.
  const { files, types } = event.clipboardData;
  if (!files.length || (types.includes("text/plain") && types.includes("text/html"))) return;
  event.preventDefault();
  attach(files);
});
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  clinic().dataset.dropping = "";
});
document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) delete clinic().dataset.dropping;
});
document.addEventListener("drop", (event) => {
  delete clinic().dataset.dropping;
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  attach(event.dataTransfer.files);
});
