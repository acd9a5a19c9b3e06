// The few pictures that can be sent, and a canvas over everything on which they are acted out.
import { IconButton } from "../page/controls.jsx";
import { focus, refresh } from "../page/screen.js";
import { phrase } from "../page/words.js";
import { poser } from "../render/poses.js";
import { Renderer } from "../render/renderer.js";
import { Clock } from "../table/clock.js";
import { isAnimated } from "../table/pace.js";

const NAMES = ["wave", "applause", "giggle", "heart"];

export class Reactions {
  isOpen = false;
  #renderer = new Renderer();
  /** @type {Clock | undefined} of the one on show */
  #clock;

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

  buttons() {
    return NAMES.map((name) => (
      <IconButton
        key={name}
        picture={`live/${name}`}
        text={phrase(`reaction-${name}`)}
        test={name}
        onClick={() => [this.send(name), this.isOpen && this.toggle()]}
      />
    ));
  }

  view() {
    return (
      <>
        {this.isOpen && <div class="panel card reactions">{this.buttons()}</div>}
        <div class="canvases over" ref={this.#hold} />
      </>
    );
  }

  /** @param {import("../contract.js").Script} script */
  async perform(script) {
    const [renderer, clock, poses] = [this.#renderer, new Clock(script, true), poser([], script)];
    this.#clock = clock;
    await Promise.all([this.table.board.fit(renderer, []), renderer.prepare([], script)]);
    let last = performance.now();
    /** @param {number} now */
    const tick = (now) => {
      if (this.#clock !== clock) return;
      this.table.follow(clock.tick(Math.max(0, now - last), 1));
      last = now;
      if (clock.isOver(0) || this.table.signal.aborted) return renderer.release();
      renderer.draw(poses(isAnimated() ? clock.time : script.length / 2));
      requestAnimationFrame(tick);
    };
    tick(last);
  }

  /** @param {HTMLElement | null} holder */
  #hold = (holder) => holder?.append(this.#renderer.canvases[1]);
}
