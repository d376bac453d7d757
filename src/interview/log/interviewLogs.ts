import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Journal } from '../../session/journal';
import { namesIn, ownFolder, writing } from '../../store/files';
import { withLock } from '../../store/lock';
import { randomHex } from '../../store/randomHex';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { apply } from './apply';
import { Header, InterviewEvent, LOG_FORMAT } from './events';
import { initialState, type Interview } from './state';

export type InterviewLog = Journal<Header, InterviewEvent, Interview>;

const KIND = { ...LOG_FORMAT, header: Header, event: InterviewEvent, initial: initialState, apply };
const ID = /^interview_[0-9a-f]{16}$/;
const EXTENSION = '.jsonl';

const folderOf = (root: string) => join(root, '.ouroboros', 'interviews');

/** An id is checked before it becomes part of a path. */
export function logPath(root: string, id: string): string {
  const path = join(folderOf(root), id + EXTENSION);
  if (ID.test(id) && existsSync(path)) return path;
  const cause = `There is no interview "${shorten(id, 60)}" in ${root}.`;
  throw new Problem(
    'no-such-interview',
    `${cause} Pick one from the list of interviews, or start a new one.`,
  );
}

export function openLog(root: string, id: string): InterviewLog {
  return new Journal(logPath(root, id), KIND);
}

export function createLog(
  root: string,
  header: Omit<Header, 'id'>,
  events: (header: Header) => InterviewEvent[],
): string {
  const folder = ownFolder(root, 'interviews', { secret: true });
  for (;;) {
    const whole = { id: `interview_${randomHex(8)}`, ...header };
    if (new Journal(join(folder, whole.id + EXTENSION), KIND).create(whole, events(whole))) return whole.id;
  }
}

export function interviewIds(root: string): string[] {
  return namesIn(folderOf(root))
    .flatMap((name) => (name.endsWith(EXTENSION) ? name.slice(0, -EXTENSION.length) : []))
    .filter((id) => ID.test(id));
}

export async function deleteLog(root: string, id: string): Promise<void> {
  const path = logPath(root, id);
  await withLock(path, () => writing(path, () => rmSync(path, { force: true })));
}
