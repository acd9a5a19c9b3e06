/** An iPad calls itself a Mac, and only its touch points tell. */
export const isIos = () =>
  /iPhone|iPad|Mac/.test(navigator.platform + navigator.userAgent) && navigator.maxTouchPoints > 1;
