// The console works without this. It shows times in the reader's zone, keeps live parts fresh, and
// carries what was typed but not sent over a change of language.

const REFRESH_MS = 5000;
const DOUBLE_CLICK_MS = 1000;
const language = document.documentElement.lang === "fr" ? "fr-FR" : "en-GB";
const HOUR = { hour: "2-digit", minute: "2-digit" };
const INSTANT = { day: "numeric", month: "short", year: "numeric", ...HOUR, timeZoneName: "short" };

function localiseTimes(root) {
  for (const time of root.querySelectorAll("[data-ms]")) {
    const text = new Date(Number(time.dataset.ms)).toLocaleString(language, INSTANT);
    time.textContent = language === "fr-FR" ? text.replace(/^1\s/, "1er ") : text;
  }
  for (const hour of root.querySelectorAll("[data-hour-ms]")) {
    hour.textContent = new Date(Number(hour.dataset.hourMs)).toLocaleTimeString(language, HOUR);
  }
  for (const field of root.querySelectorAll("form[method=get] [name=time_zone]")) {
    field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
  for (const zone of root.querySelectorAll("[data-zone]")) {
    const parts = new Intl.DateTimeFormat(language, INSTANT).formatToParts();
    zone.textContent = parts.find((part) => part.type === "timeZoneName").value;
  }
}

async function refresh() {
  const parts = document.querySelectorAll("[data-live]");
  try {
    if (document.hidden) return;
    const response = await fetch(parts[0].dataset.live || location.href);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    localiseTimes(page);
    for (const part of parts) {
      const fresh = page.getElementById(part.id);
      const isInUse = part.contains(document.activeElement) || part.querySelector("details[open]");
      part.classList.toggle("stale", !fresh);
      if (fresh && !isInUse) part.replaceChildren(...fresh.childNodes);
    }
  } catch {
    for (const part of parts) part.classList.add("stale");
  } finally {
    setTimeout(refresh, REFRESH_MS);
  }
}

function isEdited(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max(0, [...field.options].findIndex((one) => one.defaultSelected));
}

// A form's hidden fields say what its page showed, so they travel with what was typed over that.
function keepEdits() {
  const fields = document.querySelectorAll("main select, main input[id]:not([type=password], [type=file])");
  const edits = [...fields].filter(isEdited).map((field) => ({
    id: field.id,
    state: { value: field.value, checked: field.checked },
    shown: [...field.form.querySelectorAll("[name=seen], [name=shown_role]")].map((one) => [one.name, one.value]),
  }));
  sessionStorage.setItem("edits", JSON.stringify(edits));
}

function restoreEdits() {
  for (const { id, state, shown } of JSON.parse(sessionStorage.getItem("edits") ?? "[]")) {
    const field = document.getElementById(id);
    if (!field) continue;
    Object.assign(field, state);
    for (const [name, value] of shown) field.form.elements[name].value = value;
    field.closest("details")?.setAttribute("open", "");
  }
  sessionStorage.removeItem("edits");
}

function ignoreSecondClick(event) {
  const form = event.target;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), DOUBLE_CLICK_MS);
}

// A form that carries out a preview waits until that shows what has been changed in it.
function holdBack(event) {
  const next = event.target.form?.nextElementSibling;
  if (next?.matches(".after-preview")) next.querySelector(".danger").disabled = true;
}

localiseTimes(document);
restoreEdits();
document.getElementById("language").addEventListener("click", keepEdits);
document.addEventListener("input", holdBack);
document.addEventListener("submit", ignoreSecondClick);
document.querySelector("[aria-invalid]")?.focus();
if (document.querySelector("[data-live]")) setTimeout(refresh, REFRESH_MS);
