import type { Evidence } from '../workspace/evidence';
import { citedFact, factText } from './citedFact';
import type { Fix } from './diagnostic';
import { itemsIn, type SeedItem, type SeedSource } from './items';
import { remove, setSource, setText } from './yaml/edits';
import { type Located, nodeAt } from './yaml/readYaml';
import { flowYaml } from './yaml/writeYaml';

// A fact stands in up to four places: its list, its trace entry, `repo_facts` and the summary of a
// context reference. Each edit here keeps them all in step.

type Edits = Fix['edits'];

interface Member {
  list: Located;
  node: Located;
}

function memberOf(
  { root }: SeedSource,
  path: string[],
  matches: (node: Located) => boolean,
): Member | undefined {
  const list = nodeAt(root, path);
  const node = [...(list?.children.values() ?? [])].find(matches);
  return list && node && { list, node };
}

function textAt(node: Located | undefined, key: string): string {
  const value = node?.children.get(key)?.value;
  return typeof value === 'string' ? value : '';
}

function placesOf(source: SeedSource, { text, entry }: SeedItem) {
  const { sentence, place } = citedFact(text);
  const file = entry?.evidence?.file ?? place?.file;
  const references = ['brownfield_context', 'context_references'];
  const isOfFile = (node: Located) => textAt(node, 'path') === file;
  return {
    sentence,
    file,
    traced: memberOf(source, ['trace', 'entries'], (node) => textAt(node, 'id') === entry?.id),
    repoFact: memberOf(source, ['repo_facts'], (node) => [sentence, text].includes(textAt(node, 'answer'))),
    reference:
      memberOf(source, references, (node) => isOfFile(node) && textAt(node, 'summary').includes(sentence)) ??
      memberOf(source, references, isOfFile),
  };
}

export function evidenceNode(source: SeedSource, item: SeedItem): Located | undefined {
  return placesOf(source, item).traced?.node.children.get('evidence');
}

/**
 * The item still holds, and rests on other code now, or on the user's word alone. With `rewording`,
 * it holds in those words.
 */
export function recite(
  source: SeedSource,
  item: SeedItem,
  evidence: Evidence | undefined,
  rewording?: string,
): Edits {
  const { text } = source;
  const { sentence, traced, repoFact, reference } = placesOf(source, item);
  const words = rewording ?? sentence;
  const wording = factText({ sentence: words, place: citedFact(item.text).place && evidence });
  const child = (member: Member | undefined, key: string) => member?.node.children.get(key);
  const isByHand = words !== sentence || (!evidence && item.entry?.source === 'code');
  const cited = child(traced, 'evidence');
  const citations = evidence ? [`${evidence.file}:${evidence.line}-${evidence.line}: ${evidence.quote}`] : [];
  const summary = textAt(reference?.node, 'summary');
  return [
    ...setText(text, item.wording, wording),
    ...(traced ? setText(text, child(traced, 'text'), wording) : []),
    ...(isByHand ? setSource(text, child(traced, 'source'), 'file') : []),
    ...(traced && cited && !evidence ? remove(text, traced.node, cited) : []),
    ...(cited && evidence
      ? [
          ...setText(text, cited.children.get('file'), evidence.file),
          ...setSource(text, cited.children.get('line'), String(evidence.line)),
          ...setText(text, cited.children.get('quote'), evidence.quote),
        ]
      : []),
    ...setText(text, child(repoFact, 'answer'), words),
    ...setList(text, child(repoFact, 'evidence'), citations),
    ...(evidence && summary === sentence ? setText(text, child(reference, 'path'), evidence.file) : []),
    ...setText(text, child(reference, 'summary'), summary.split(sentence).join(words)),
  ];
}

/** The whole value goes, from the key's colon on, since a list in block style starts on the next line. */
function setList(text: string, list: Located | undefined, items: string[]): Edits {
  if (!list?.key) return [];
  const last = list.style === 'block' ? [...list.children.values()].at(-1) : undefined;
  return setSource(text, { ...(last ?? list), start: list.key.end }, `: ${flowYaml(items)}`);
}

/** The item no longer holds: it goes from every place. */
export function retract(source: SeedSource, item: SeedItem): Edits {
  const { traced, repoFact } = placesOf(source, item);
  return [
    ...[item, traced, repoFact].flatMap((member) =>
      member ? remove(source.text, member.list, member.node) : [],
    ),
    ...withoutMention(source, item),
  ];
}

/** A file that was named only for this fact goes too. Any other keeps the rest of its summary. */
function withoutMention(source: SeedSource, item: SeedItem): Edits {
  const { sentence, file, reference } = placesOf(source, item);
  const summary = textAt(reference?.node, 'summary');
  if (!reference || !summary.includes(sentence)) return [];
  const rest = summary
    .split(sentence)
    .flatMap((part) => part.split(/;(?: |$)/))
    .map((part) => part.trim())
    .filter((part) => part !== '')
    .join('; ');
  const isStillCited = itemsIn(source).some(
    ({ text, entry }) => text !== item.text && entry?.evidence?.file === file,
  );
  const isNeeded = rest !== '' || isStillCited || textAt(reference.node, 'role') === 'primary';
  return isNeeded
    ? setText(source.text, reference.node.children.get('summary'), rest)
    : remove(source.text, reference.list, reference.node);
}
