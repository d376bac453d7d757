import * as english from './english/softwareNames';
import * as korean from './korean/softwareNames';
import { namesIn } from './substance';

/** Things that any software has. People name them when they talk of the work, and seldom in small talk. */
export const SOFTWARE_NAMES: ReadonlySet<string> = namesIn(
  `${english.SOFTWARE_WORDS} ${korean.SOFTWARE_WORDS}`,
);
