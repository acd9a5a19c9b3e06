// A page from the browser's cache may be older than the site, and ask for files that are gone.
import { namespace, site } from "../site.js";

const KEY = `${namespace}:renewed`;

/** Reloads if the site has another page by now. */
export async function renewIfOutdated() {
  const files = Object.values(site.files).map(({ url }) => url);
  const response = await fetch(location.href, { cache: "reload" }).catch(() => {});
  const page = response?.ok && (await response.text().catch(() => ""));
  if (!page || files.every((url) => page.includes(url))) return;
  try {
    // A host's servers may disagree for a while, and send this page again.
    if (sessionStorage.getItem(KEY) === String(files)) return;
    sessionStorage.setItem(KEY, String(files));
  } catch {
    const [visit] = performance.getEntriesByType("navigation");
    if (/** @type {PerformanceNavigationTiming} */ (visit).type === "reload") return;
  }
  location.reload();
}
