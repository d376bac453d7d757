import type * as vscode from 'vscode';
import type { SeedAt } from '../../verify/results';
import { seedAt } from '../seeds/chooseSeed';
import { requireProject } from '../seeds/seedDocuments';
import type { CriteriaTree, SeedItems } from './CriteriaTree';
import type { CriterionItem } from './criterionItems';

/** Some criteria of one seed. */
export interface Requested {
  items: SeedItems;
  at: SeedAt;
  criteria: CriterionItem[];
}

const lineOf = (item: vscode.TestItem): vscode.TestItem[] => [
  item,
  ...(item.parent ? lineOf(item.parent) : []),
];

/** The criteria that a request names. A test stands for its criterion, and a feature for its current version. */
export async function requested(
  tree: CriteriaTree,
  { include, exclude = [], profile }: vscode.TestRunRequest,
): Promise<Requested[]> {
  await tree.discover();
  const found: Requested[] = [];
  for (const items of tree.seeds) {
    const { uri, item, seed, isEarlier } = items;
    const isWhole = include
      ? include.some((each) => each === item || (isEarlier && each === item.parent))
      : !isEarlier;
    // Reading it again throws the error that keeps it from running. Run All just leaves it out.
    if (!seed && include && isWhole) await seedAt(uri);
    const criteria = items.criteria.filter(
      (criterion) =>
        (isWhole || include?.some((each) => lineOf(each).includes(criterion.item))) &&
        !lineOf(criterion.item).some((each) => exclude.includes(each)) &&
        (!profile?.tag || criterion.item.tags.some(({ id }) => id === profile.tag?.id)),
    );
    if (!seed || criteria.length === 0) continue;
    found.push({ items, at: { root: requireProject(uri).fsPath, path: uri.fsPath, seed }, criteria });
  }
  return found;
}
