import { SeedShelf } from './lineage/seedShelf';
import { feedbackOn } from './tasks/buildPrompt';

/** What was sent back and what fails, to go after a seed's brief. Empty when there is neither. */
export async function feedbackFor(root: string, path: string): Promise<string> {
  const shelf = new SeedShelf(root);
  const located = await shelf.locate(path);
  const { family, file } = located;
  return feedbackOn(shelf.lineageTo({ ...located, file: family.tips(file)[0] ?? file }));
}
