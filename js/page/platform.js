/** An iPad calls itself a Mac, and only its touch points tell. */
export const isIos = () =>
  /iPhone|iPad|Mac/.test(navigator.platform + navigator.userAgent) && navigator.maxTouchPoints > 1;

/** What a family would call this device in a list. These are names, the same in any language. */
export function deviceLabel() {
  const [found = "Browser"] =
    /iPhone|iPad|Android|Windows|Mac|CrOS|Linux/.exec(navigator.userAgent) ?? [];
  const name = found === "Mac" && isIos() ? "iPad" : found.replace("CrOS", "Chromebook");
  return matchMedia("(display-mode: standalone)").matches ? `${name} (App)` : name;
}
