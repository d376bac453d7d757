import { counted, listed } from '../../text/phrases';
import { codeStateOf } from '../../verify/codeState';
import { admitReports } from '../changes/admitReports';
import { isUnsettled, type Reading, type Report } from '../changes/report';
import { type Lineage, reportsAlong } from '../lineage/lineage';
import type { Conclusion, Performer } from './task';

const MOST_FILES_NAMED = 5;

/** Has the change since the seed was written read against the seed. What could not be read is always said. */
export const readBuild: Performer = async (work) => {
  const { lineage, workspace, signal } = work;
  const earlier = reportsAlong(lineage);
  const concluded = (reading: Reading, reports: Report[]): Conclusion => {
    return () => [{ type: 'buildRead', reading, reports }];
  };
  const unread = (cause: string) =>
    concluded({ limits: [`The code was not compared with the seed. ${cause}`] }, earlier.filter(isUnsettled));

  const { readChange } = await work.evolver();
  if (!readChange) return unread('That needs a model.');
  const change = await workspace.changesSince(originOf(lineage), { signal });
  if ('unavailable' in change) return unread(change.unavailable);

  const { code } = await codeStateOf(work.options.root);
  const scope = `${counted(change.files.length, 'file')} changed since ${change.since}`;
  if (change.files.length === 0 && !earlier.some(isUnsettled))
    return concluded({ scope, code, limits: change.doubts }, []);

  const { leftOut, uncited, ...sightings } = await readChange(work, change, earlier);
  const unseen = [...change.leftOut, ...leftOut];
  const more = unseen.length - MOST_FILES_NAMED;
  const named = listed([...unseen.slice(0, MOST_FILES_NAMED), ...(more > 0 ? [`${more} more`] : [])]);
  const limits = [
    unseen.length > 0 && `The change was too large to read whole. Not read, or only in part: ${named}.`,
    uncited > 0 &&
      `${counted(uncited, 'report was', 'reports were')} dropped for quoting code that is not in the change.`,
  ].filter((limit) => limit !== false);
  return concluded(
    { scope, code, limits: [...change.doubts, ...limits] },
    admitReports(sightings, earlier, change.fingerprint),
  );
};

/** The seed that a person last wrote. Generations only follow a build, so they do not move its start. */
function originOf({ generations, first }: Lineage) {
  const { path, seed } = generations.findLast(({ record }) => !record) ?? first;
  return {
    path,
    writtenAt: seed.metadata.created_at,
    beforeAnyCode: seed.brownfield_context.project_type !== 'brownfield',
  };
}
