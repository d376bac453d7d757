import { posix } from 'node:path';
import type { Turn } from '../../interviewers/port';
import type { PlaceFile } from '../spec/checkDraft';
import type { SpecDraft } from '../spec/spec';

/** No `..`, no root and no spaces: a path that can only lie in the project. */
const PLAIN_PATH = /^(?!.*\.\.)[\w@.][\w@.[\]()+/-]*$/;

/** What a draft's places name: each file or folder that exists, and each file that could be created in such a folder. */
export async function placeFiles(
  { workspace, signal }: Turn,
  { lines }: SpecDraft,
): Promise<Map<string, PlaceFile>> {
  const isListed = async (path: string) => {
    const request = { action: 'list' as const, path: path === '.' ? '' : path, text: '', from: 0, to: 0 };
    return (await workspace.lookUp(request, { maxLines: 1, signal })).refused === undefined;
  };
  const found = new Map<string, PlaceFile>();
  for (const file of new Set(lines.flatMap((line) => line.file ?? []))) {
    const named = { file, line: 1, quote: '' };
    const evidence = await workspace.locate(named);
    if (evidence) found.set(file, { evidence });
    else if (!PLAIN_PATH.test(file)) continue;
    else if (await isListed(file)) found.set(file, { evidence: named });
    else if (await isListed(posix.dirname(file))) found.set(file, { evidence: named, isNew: true });
  }
  return found;
}
