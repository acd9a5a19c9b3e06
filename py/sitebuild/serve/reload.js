// Reloads the page when `serve` has a newer draft. A built site does not have this file.
const POLL_MS = 150;
const RETRY_MS = 3000;
const shown = document.querySelector("script[data-draft]")?.getAttribute("data-draft");

async function check() {
  const answer = await fetch("draft.txt", { cache: "no-cache" }).catch(() => {});
  const latest = answer?.ok ? await answer.text().catch(() => "") : "";
  // Not found: another server has the port now, and the old draft is no longer its site.
  if (answer?.status === 404 || (latest && latest !== shown)) {
    // The service worker would answer with the page that it has stored.
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => {});
    await registration?.unregister();
    location.reload();
  } else {
    setTimeout(check, answer ? POLL_MS : RETRY_MS);
  }
}

check();

export {};
