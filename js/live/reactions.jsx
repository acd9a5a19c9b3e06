// The few pictures that can be sent, and a canvas over everything on which they are acted out.
import { IconButton } from "../page/controls.jsx";
import { focus, refresh } from "../page/screen.js";
import { phrase } from "../page/words.js";
import { poser } from "../render/poses.js";
import { Renderer } from "../render/renderer.js";
import { isAnimated } from "../table/pace.js";
import { Player } from "../table/player.js";

const NAMES = ["wave", "applause", "giggle", "heart"];

export class Reactions {
  isOpen = false;
  #player = new Player(new Renderer({ isClear: true }));

  /**
   * @param {import("../table/table.jsx").Table} table
   * @param {(name: string) => void} send
   */
  constructor(table, send) {
    this.table = table;
    this.send = send;
  }

  toggle() {
    this.isOpen = !this.isOpen;
    refresh();
    focus(document.querySelector(this.isOpen ? ".reactions button" : "[data-test=react]"));
  }

  view() {
    /** @param {string} name */
    const button = (name) => {
      const text = phrase(`reaction-${name}`);
      const send = () => {
        this.send(name);
        this.toggle();
      };
      return <IconButton picture={`live/${name}`} text={text} test={name} onClick={send} />;
    };
    return (
      <>
        {this.isOpen && <div class="panel card reactions">{NAMES.map(button)}</div>}
        <div class="canvas over" ref={this.#hold} />
      </>
    );
  }

  /** @param {import("../contract.js").Script} script */
  async perform(script) {
    const { table } = this;
    const { renderer } = this.#player;
    await Promise.all([table.board.fit(renderer, []), renderer.prepare([], script)]);
    const playing = this.#player.play([], script, { onCues: (cues) => table.follow(cues) });
    if (!isAnimated()) renderer.draw(poser([], script)(script.length / 2));
    await playing;
    renderer.release();
  }

  /** @param {HTMLElement | null} holder */
  #hold = (holder) => holder?.append(this.#player.renderer.canvas);
}
