// The canvas, with a real button over each thing that can be tapped: one path for touch, keys and
// screen readers.
import { createRef } from "preact";
import { focus, refresh, whenReplaced } from "../page/screen.js";
import { lastTap } from "../page/taps.js";
import { describe, t } from "../page/words.js";
import { followDrag } from "./drag.js";
import { centreOf, contains, fitScene, nearest, neighbour } from "./geometry.js";
import { Player } from "./player.js";

/** @import { ComponentChild } from "preact" */
/** @import { Backdrop, Rect, Point, Size, Target } from "../contract.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const BESIDE = 12; // a second tap lands near the first, not on it

export class Board {
  player = new Player();
  /** @type {string[]} by seat */
  names = [];
  /** @type {Rect | null} room for the tools */
  dock = null;
  /** @type {(Rect | null)[]} by seat, the player's card */
  cards = [];
  /** @type {(point: Point) => void} told of a press beside every button */
  onPress = () => {};
  /** @type {(target: Target) => void} told when a finger lands on a target that is on offer */
  onTouch = () => {};

  /** @type {import("preact").RefObject<HTMLDivElement | null>} */
  #element = createRef();
  #scene = { size: /** @type {Size} */ ([0, 0]), zoom: 1, shape: "" };
  /** @type {Target[]} */
  #targets = [];
  /** @type {{ onTap: (target: Target) => unknown, since: number } | undefined} */
  #offer;
  /** @type {Target | undefined} the target that had the focus last */
  #focused;
  /** Aborted when the board changes its shape, or is left. */
  #laidOut = new AbortController();
  /** A board that was left stays in view until the next screen is ready, and takes no input. */
  #isLeft = false;
  /** The end of a drag may lie on the button where it began, and is no tap. */
  #dropped = { id: /** @type {string | undefined} */ (undefined), time: 0 };

  get element() {
    return /** @type {HTMLDivElement} */ (this.#element.current);
  }

  /**
   * @param {ComponentChild} tools
   * @param {ComponentChild} overlay
   * @returns {ComponentChild}
   */
  view(tools, overlay) {
    const side = this.dock && `${Math.min(this.dock[2], this.dock[3]) * this.#scene.zoom}px`;
    return (
      <section
        class="board"
        tabIndex={-1}
        aria-label={t("board")}
        ref={this.#element}
        onFocus={this.#passFocusOn}
      >
        <div class="canvas" ref={this.#holdCanvas} onPointerDown={this.#press} />
        <div onPointerDown={this.#press}>{this.#targets.map(this.#button)}</div>
        {this.dock && tools && (
          <div class="tools" style={{ ...this.place(this.dock), "--round": side }}>
            {tools}
          </div>
        )}
        {overlay}
      </section>
    );
  }

  /**
   * Tells a listener whenever the board must be laid out anew.
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  watch(listener, signal) {
    const check = () => {
      if (this.#scene.shape === this.#shape()) return;
      this.#laidOut.abort();
      this.#laidOut = new AbortController();
      listener();
    };
    const observer = new ResizeObserver(check);
    observer.observe(this.element);
    const watchDensity = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      const onChange = () => {
        check();
        watchDensity();
      };
      query.addEventListener("change", onChange, { once: true, signal });
    };
    watchDensity();
    signal.addEventListener("abort", () => {
      this.#isLeft = true;
      this.#offer = undefined;
      observer.disconnect();
      this.#laidOut.abort();
      this.player.stop();
      whenReplaced(() => this.player.renderer.release()); // a released canvas is black
    });
  }

  /** @returns {Size} the size to ask Python for */
  measure() {
    const { clientWidth, clientHeight } = this.element;
    this.#scene = { ...fitScene(clientWidth || 1, clientHeight || 1), shape: this.#shape() };
    return this.#scene.size;
  }

  /**
   * Paints a new backdrop, at the size that was last measured.
   * @param {Backdrop} backdrop
   * @param {(Rect | null)[]} cards
   */
  async reset([items, dock], cards) {
    await this.fit(this.player.renderer, items);
    this.dock = dock;
    this.cards = cards;
  }

  /**
   * Has a renderer start afresh at the board's size.
   * @param {Player["renderer"]} renderer
   * @param {Backdrop[0]} backdrop
   */
  fit(renderer, backdrop) {
    return renderer.reset(backdrop, this.#scene.size, this.#scene.zoom, this.names);
  }

  get isOffering() {
    return Boolean(this.#offer);
  }

  /**
   * Puts buttons over these targets. Without `onTap`, it only moves the buttons that are on offer.
   * @param {Target[]} targets
   * @param {(target: Target) => unknown} [onTap] gives true if it keeps hold of a dropped item
   */
  offer(targets, onTap) {
    if (onTap && !this.#isLeft) this.#offer = { onTap, since: performance.now() };
    if (!this.#offer) return;
    const hadFocus = document.activeElement?.matches(".board, .target");
    const onBar = document.activeElement?.matches(
      "body:not([data-touched]) .bar :focus-visible, dialog *",
    );
    this.#targets = targets;
    refresh();
    if (hadFocus || (onTap && !onBar)) this.#focus(this.#likeliest);
  }

  /** The buttons go dead at once. They stay until `clear`, so that a tap costs one layout, not two. */
  withdraw() {
    if (!this.#offer) return;
    this.#offer = undefined;
    refresh();
  }

  /** Only the focused button stays, as a place for the focus, and says nothing of the table. */
  clear() {
    if (this.#offer) return;
    const focused = document.activeElement?.matches(".target") && this.#focused;
    this.#targets = focused ? [{ ...focused, label: [], key: null }] : [];
  }

  /**
   * Whether one of these targets lies at a point of the page.
   * @param {Target[]} targets
   * @param {number} x
   * @param {number} y
   * @returns {boolean}
   */
  wouldOffer(targets, x, y) {
    return targets.some(({ box }) => contains(box, this.#inScene(x, y), BESIDE));
  }

  /**
   * Acts on an arrow or a shortcut, and gives whether the key meant something here.
   * @param {string} key
   * @returns {boolean}
   */
  pressKey(key) {
    if (!this.#offer) return false;
    if (Object.hasOwn(ARROWS, key)) {
      const onTarget = document.activeElement?.matches(".target");
      this.#focus(onTarget ? neighbour(this.#targets, this.#spot, ARROWS[key]) : this.#likeliest);
      return true;
    }
    const target = this.#targets.find((each) => each.key === key);
    if (target) this.#offer.onTap(target);
    return Boolean(target);
  }

  /** @param {Target} target */
  #button = (target) => {
    const name = target.label.length ? describe(target.label, this.names) : t("board-busy");
    const isPointed = this.#offer && this.player.items.some((item) => item.points === target.id);
    /** @param {MouseEvent} click a finger that was down before the offer did not mean it */
    const tap = (click) => {
      if (this.#dropped.id === target.id && performance.now() - this.#dropped.time < 100) return;
      const byHand = click.timeStamp - lastTap.time < 100;
      if (this.#offer && !(byHand && lastTap.pressed < this.#offer.since))
        this.#offer.onTap(target);
    };
    return (
      <button
        key={target.id}
        type="button"
        class={["target", target.round && "disc", target.action && "move"]
          .filter(Boolean)
          .join(" ")}
        style={this.place(target.box)}
        data-item={target.id}
        data-action={(this.#offer && target.action) || undefined}
        data-pointed={isPointed ? "" : undefined}
        aria-label={target.marked && target.label[0] ? t("board-marked", { name }) : name}
        aria-keyshortcuts={target.key ?? undefined}
        aria-disabled={target.label.length ? undefined : true}
        onClick={tap}
        onFocus={() => (this.#focused = target)}
      />
    );
  };

  /** @param {PointerEvent} press */
  #press = (press) => {
    if (this.#isLeft) return;
    const point = this.#inScene(press.clientX, press.clientY);
    const id = /** @type {HTMLElement} */ (press.target).dataset.item;
    const offer = this.#offer;
    const target = offer && this.#targets.find((each) => each.id === id);
    if (target) this.onTouch(target);
    else this.onPress(point);
    if (!offer) return;
    followDrag(press, {
      player: this.player,
      pressed: target,
      targets: () => this.#targets,
      until: this.#laidOut.signal,
      mark: (item, how, isOn) => this.#buttonOf(item)?.toggleAttribute(`data-${how}`, isOn),
      inScene: (x, y) => this.#inScene(x, y),
      onDrop: (chosen) => {
        this.#dropped = { id, time: performance.now() };
        return this.#offer === offer && offer.onTap(chosen) === true;
      },
    });
  };

  /** @param {FocusEvent} event the board itself only keeps the focus while nothing can be tapped */
  #passFocusOn = ({ target }) => {
    if (this.#offer && target === this.element) this.#focus(this.#likeliest);
  };

  /** @param {HTMLElement | null} holder */
  #holdCanvas = (holder) => holder?.append(this.player.renderer.canvas);

  /** For the focus: what a hint has marked, or else what plays a move. */
  get #likeliest() {
    const marked = this.#targets.filter((target) => target.marked);
    const playing = this.#targets.filter((target) => target.action);
    const same = playing.filter((target) => target.id === this.#focused?.id); // the item may have moved
    return nearest([marked, same, playing].find((some) => some[0]) ?? this.#targets, this.#spot);
  }

  get #spot() {
    return centreOf(this.#focused?.box ?? [0, 0, 0, 0]);
  }

  /** @param {Target | undefined} target */
  #focus(target) {
    if (target) focus(this.#buttonOf(target.id));
  }

  /** @param {string} id */
  #buttonOf(id) {
    return this.element?.querySelector(`[data-item="${CSS.escape(id)}"]`);
  }

  /** @param {Rect | null} box */
  place(box) {
    const [left, top, width, height] = (box ?? []).map(
      (length) => `${length * this.#scene.zoom}px`,
    );
    return { left, top, width, height };
  }

  /**
   * Gives a point of the page in scene units.
   * @param {number} x
   * @param {number} y
   * @returns {Point}
   */
  #inScene(x, y) {
    const { left, top } = this.element.getBoundingClientRect();
    return [(x - left) / this.#scene.zoom, (y - top) / this.#scene.zoom];
  }

  #shape() {
    return `${this.element.clientWidth} ${this.element.clientHeight} ${devicePixelRatio}`;
  }
}
