/** @import { Arguments } from "./types.js" */

/** Something that went wrong and that a player can be told of, as the message `error-<code>`. */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {Arguments} [details]
   * @param {string} [english] the exact cause, as Python words it
   */
  constructor(code, details = {}, english = "") {
    super(english || code);
    this.code = code;
    this.details = details;
    this.english = english;
  }
}
