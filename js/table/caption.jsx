// The one line that says whose turn it is and what to do, in pictures and words.
import { Icon } from "../page/controls.jsx";

/** @param {{ sitter?: import("../contract.js").Sitter, picture?: string | null, text: string }} props */
export function CaptionLine({ sitter, picture, text }) {
  return (
    <p class="line" style={{ borderColor: sitter?.colour, "--letters": text.length || 1 }}>
      {sitter && <Icon name={sitter.portrait} kind="icon pawn" />}
      {picture && <Icon name={picture} />}
      <span class="words">{text}</span>
    </p>
  );
}
