// The one line that says whose turn it is and what to do, in pictures and words.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, pawnOf } from "../page/controls.jsx";
import { site } from "../site.js";

const SIZES = [1, 0.86, 0.75, 0.66, 0.57, 0.5, 0.42];

/** @param {{ seat?: import("../contract.js").SeatFields, picture?: string | null, text: string }} props */
export function CaptionLine({ seat, picture, text }) {
  const words = useRef(/** @type {HTMLSpanElement | null} */ (null));
  // The line never grows, since that would move the board. Long words are set smaller instead.
  const fit = () => {
    const { current } = words;
    for (const size of SIZES) {
      current?.style.setProperty("--fit", String(size));
      if (!current?.parentElement || current.offsetHeight <= current.parentElement.clientHeight)
        break;
    }
  };
  useLayoutEffect(() => void requestAnimationFrame(fit), [text, innerWidth]);
  return (
    <p class="line" style={{ borderColor: seat && site.colours[seat.colour] }}>
      {seat && <Icon name={pawnOf(seat)} kind="icon pawn" />}
      {picture && <Icon name={picture} />}
      <span class="words" ref={words}>
        {text}
      </span>
    </p>
  );
}
