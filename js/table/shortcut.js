/**
 * The key as our shortcuts name it. One that types no Latin letter or digit goes by its place, as
 * on a Cyrillic keyboard, or on a French one, whose digits need Shift.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function shortcutOf({ key, code }) {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? key;
}
