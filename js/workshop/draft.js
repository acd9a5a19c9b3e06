// The box that is being edited. Edits go to Python one after another, and each is stored at once.
import { ask } from "../engine/client.js";
import { rename } from "../page/address.js";
import { asProblem } from "../page/errors.jsx";
import { refresh, setState, toast } from "../page/screen.js";
import { phrase, t } from "../page/words.js";
import { removeBox, storeBox } from "../store/boxes.js";
import { Stale } from "../store/database.js";
import { readBoxes } from "../store/device.js";

/** @import { Edit, Form, KeptBox } from "../contract.js" */

/** @type {(game: string, name: string, like?: KeptBox) => Promise<Form>} */
export async function newBox(game, name, like) {
  return ask("new_box", { game, name, like: like ?? null, here: await readBoxes() });
}

export class BoxDraft {
  isTyping = false;
  #queue = Promise.resolve();

  /**
   * @param {Form} form
   * @param {KeptBox | undefined} stored a new box is not, until something is done with it
   * @param {AbortSignal} signal
   */
  constructor(form, stored, signal) {
    this.form = form;
    this.stored = stored;
    this.signal = signal;
  }

  /** @type {(key: string, verb: Edit["verb"], ...numbers: number[]) => Promise<void>} */
  edit = (key, verb, ...numbers) =>
    this.#inTurn(async () => {
      const { kept, past } = this.form;
      this.form = await ask("edit_box", { kept, past, edit: { key, verb, numbers } });
      await this.#store();
    }, verb === "name");

  /** Before leaving for a screen that reads the box from the store. */
  keep = () => this.#inTurn(async () => (this.stored ? undefined : this.#store()));

  copy = () => this.#inTurn(() => this.#fork(t("box-copied")));

  remove = () => this.#inTurn(() => removeBox(this.form.kept.id));

  async #store() {
    try {
      await storeBox(this.form.kept, this.stored);
    } catch (error) {
      if (error instanceof Stale) return this.#fork(t("box-other-tab"));
      throw error;
    }
    const isNew = this.stored?.id !== this.form.kept.id;
    this.stored = this.form.kept;
    if (isNew && !this.signal.aborted) rename(`edit/${this.stored.id}`);
  }

  /** @type {(note: string) => Promise<void>} goes on in a new box, and leaves the stored one be */
  async #fork(note) {
    const { kept, past } = this.form;
    this.form = { ...(await newBox(kept.game, kept.name, kept)), past };
    await this.#store();
    toast(note);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work, isTyping = false) {
    this.isTyping = isTyping;
    if (!this.signal.aborted) setState("busy");
    const turn = this.#queue
      .then(work)
      .catch((error) => {
        const { code, details } = asProblem(error);
        toast(phrase(`error-${code}`, details));
      })
      .then(() => {
        if (this.signal.aborted) return;
        refresh();
        if (this.#queue === turn) setState("menu");
      });
    this.#queue = turn;
    return turn;
  }
}

/** @param {KeptBox} box */
export const nameOfBox = (box) => box.name || t("box-own");
