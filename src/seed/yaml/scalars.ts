/** A value that YAML 1.1 has and JSON lacks. It is kept apart so that the reader can name it. */
export class Timestamp {
  constructor(readonly iso: string) {}
}

// These follow PyYAML, which differs from the YAML 1.1 text: `y`, `n`, `1e3` and `0o7` stay text.
const NULL = /^(?:~|null|Null|NULL|)$/;
const TRUE = /^(?:yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const DECIMAL =
  /^(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?$|^[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*$/;
const NOT_FINITE = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
const DATE_AND_TIME =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:[Tt]|[ \t]+)(\d\d?)(:\d\d:\d\d)(\.\d*)?(?:[ \t]*(Z|[-+]\d\d?(?::\d\d)?))?$/;

/** What YAML 1.1 makes of a value that has no quotes. */
export function resolvePlain(source: string): string | number | boolean | null | Timestamp {
  if (NULL.test(source)) return null;
  if (TRUE.test(source)) return true;
  if (FALSE.test(source)) return false;
  if (INTEGER.test(source) || DECIMAL.test(source)) return numberOf(source);
  if (NOT_FINITE.test(source)) return NaN;
  if (DATE.test(source)) return new Timestamp(`${source}T00:00:00`);
  return timestampOf(source) ?? source;
}

function numberOf(source: string): number {
  const digits = source.replace(/^[-+]|_/g, '');
  const size = /^0\d+$/.test(digits)
    ? parseInt(digits, 8)
    : digits.split(':').reduce((total, part) => total * 60 + Number(part), 0);
  return source.startsWith('-') ? 0 - size : size;
}

function timestampOf(source: string): Timestamp | undefined {
  const match = DATE_AND_TIME.exec(source);
  if (!match) return undefined;
  const [, year = '', month, day, hour, rest = '', fraction = '', zone = ''] = match;
  const two = (part = '') => part.padStart(2, '0');
  const [hours, minutes] = zone.slice(1).split(':');
  const offset = zone.length > 1 ? `${zone.charAt(0)}${two(hours)}:${two(minutes)}` : zone;
  return new Timestamp(
    `${year}-${two(month)}-${two(day)}T${two(hour)}${rest}${fraction.replace(/\.$/, '')}${offset}`,
  );
}

/** Characters that YAML 1.1 refuses or reads as line breaks, and those that hide or reorder text. */
const NEEDS_ESCAPE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/gu;
const SYNTAX = /^[\s\-?:,[\]{}#&*!|>'"%@`=<]|^\.\.\.|: | #|[:\s]$/;
// Text to PyYAML, but not to every reader of YAML.
const DISPUTED = /^(?:[yn]|[-+.]?\d[\d_.:]*(?:e[-+]?\d+)?|[-+]?0[ox]\w+|[-+]?\.[\d_]*)$/i;

export function needsEscapes(text: string): boolean {
  return text.search(NEEDS_ESCAPE) >= 0;
}

export function quoted(text: string): string {
  if (/["\\]/.test(text) && !text.includes("'") && !needsEscapes(text)) return `'${text}'`;
  return JSON.stringify(text).replace(
    NEEDS_ESCAPE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Text on one line, in quotes only where a reader could take it for something else. */
export function inlineText(text: string): string {
  const plain =
    !SYNTAX.test(text) && !DISPUTED.test(text) && !needsEscapes(text) && resolvePlain(text) === text;
  return plain ? text : quoted(text);
}

/** The same inside brackets, where more characters end a text, and YAML 1.1 and 1.2 differ on which. */
export function flowText(text: string): string {
  return /[,[\]{}?:]/.test(text) ? quoted(text) : inlineText(text);
}
