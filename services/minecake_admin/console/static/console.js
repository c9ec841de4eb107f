// The console works without this. It shows times in the reader's zone, and keeps live parts fresh.

const REFRESH_MS = 5000;
const language = document.documentElement.lang === "fr" ? "fr-FR" : "en-GB";

function localiseTimes(root) {
  for (const time of root.querySelectorAll("[data-ms]")) {
    const style = { dateStyle: "medium", timeStyle: "short" };
    time.textContent = new Date(Number(time.dataset.ms)).toLocaleString(language, style);
  }
  for (const hour of root.querySelectorAll("[data-hour-ms]")) {
    const style = { timeStyle: "short" };
    hour.textContent = new Date(Number(hour.dataset.hourMs)).toLocaleTimeString(language, style);
  }
}

async function refresh() {
  try {
    if (document.hidden) return;
    const response = await fetch(location.href);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    localiseTimes(page);
    for (const part of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(part.id);
      const isInUse = part.contains(document.activeElement) || part.querySelector("details[open]");
      part.classList.toggle("stale", !fresh);
      if (fresh && !isInUse) part.replaceChildren(...fresh.childNodes);
    }
  } catch {
    for (const part of document.querySelectorAll("[data-live]")) part.classList.add("stale");
  } finally {
    setTimeout(refresh, REFRESH_MS);
  }
}

localiseTimes(document);
document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
document.querySelector("[aria-invalid]")?.focus();
if (document.querySelector("[data-live]")) setTimeout(refresh, REFRESH_MS);
