// The build writes this into the page itself, so it runs even if no other file can be had.
import { renewIfOutdated } from "./renew.js";

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement || target instanceof HTMLLinkElement) renewIfOutdated();
  },
  true,
);

// The link alone would lose the address, and might be answered from the cache.
addEventListener("click", (click) => {
  if (!(click.target instanceof Element && click.target.matches("#retry"))) return;
  click.preventDefault();
  location.reload();
});
