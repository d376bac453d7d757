import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import type { Pause } from '../pace';
import { Malformed, tooDeep } from './Malformed';
import type { Tree } from './Tree';

// Loaded on first use: most projects need one or two of them.
const PARSERS = {
  JSON: async () => (await import('./json')).parseJson,
  TOML: async () => (await import('./toml')).parseToml,
  XML: async () => (await import('./xml')).parseXml,
  YAML: async () => (await import('./yaml')).parseYaml,
};

export type Format = keyof typeof PARSERS;

/** Throws Malformed, with the line, for a file that is broken or past a limit. */
export async function parse(format: Format, file: TextFile, pause: Pause): Promise<Tree> {
  const limit = LIMITS.parsedCharacters[format];
  if (file.text.length > limit)
    throw new Malformed(`it is larger than ${limit / 1024} KB, the limit for ${format}`);
  const parser = await PARSERS[format]();
  await pause();
  try {
    const tree = await parser(file, pause);
    await pause();
    return tree;
  } catch (error) {
    throw error instanceof RangeError ? tooDeep(1) : error;
  }
}
