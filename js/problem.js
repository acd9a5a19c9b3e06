/** Something that went wrong and that a player can be told of, as the message `error-<code>`. */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {Record<string, string | number>} [details]
   * @param {string} [english] the exact cause, as Python words it, which no screen shows
   */
  constructor(code, details = {}, english = "") {
    super(english || code);
    this.code = code;
    this.details = details;
  }
}

/** @param {string} text somebody's input, as a message shows it */
export const quoted = (text) => `'${text.length > 60 ? `${text.slice(0, 59)}…` : text}'`;
