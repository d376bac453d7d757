import {
  demandsSomething,
  isBoilerplate,
  labelIn,
  leansOnPrevious,
  opensAlternatives,
  scenarioLength,
  sectionNamed,
  sectionOfHeading,
} from '../../../language/briefs';
import type { Section } from '../../../language/Section';
import type { Block, Prose, Span } from './Block';
import { codePassages, tablePassages } from './codeAndTables';
import type { Passage, Scope } from './Passage';

/** A longer parent is not repeated before each of its items: they go into one passage with it. */
const LONGEST_PARENT = 240;
const CHECKBOX = /^\[[ xX]\](?: |$)/;

/** Flattens an outline into the passages that can each stand as one statement, in the order of the text. */
export function passagesOf(blocks: readonly Block[], scope: Scope, typed: string): Passage[] {
  const lines = blocks.map((block) => ('children' in block && block.children.length === 0 ? block.text : ''));
  let nextUnread = 0;
  return blocks.flatMap((block, at) => {
    if (at < nextUnread) return [];
    if (block.form === 'code') return codePassages(block, scope, typed);
    if (block.form === 'table') return tablePassages(block, scope);
    nextUnread = at + scenarioLength(lines, at);
    if (nextUnread > at)
      return { ...scope, ...joined(blocks.slice(at, nextUnread)), section: within(scope, 'criterion') };
    const prose = withoutCheckbox(block);
    if (prose.children.length > 0) return branchPassages(prose, scope, typed);
    const isEmptySection = prose.form !== 'item' && sectionNamed(prose.text) !== undefined;
    return isEmptySection || isBoilerplate(block.text) ? [] : prosePassages(prose, scope);
  });
}

/** What stands under "Out of scope" stays out of scope, whatever its own heading asks for. */
function within(scope: Scope, section: Section): Section {
  const binds = ['goal', 'requirement', 'constraint', 'criterion', 'data'].includes(section);
  return binds && scope.section === 'non-goal' ? 'non-goal' : section;
}

function branchPassages(branch: Prose, scope: Scope, typed: string): Passage[] {
  const under = (inner: Partial<Scope>) => passagesOf(branch.children, { ...scope, ...inner }, typed);
  // In a list of features, "Notes" is a feature.
  const canNameSection = branch.form !== 'item' || branch.text.endsWith(':') || scope.section === undefined;
  const section = canNameSection ? sectionOfHeading(branch.text) : undefined;
  if (section === 'boilerplate') return [];
  if (section) {
    const isNested = branch.form === 'heading' || branch.form === 'item';
    return under({ section: isNested ? within(scope, section) : section, parent: '' });
  }
  if (isBoilerplate(branch.text) || branch.text === '') return branch.form === 'item' ? [] : under({});

  const leadsIn = branch.form !== 'item' || /[:：]$/.test(branch.text);
  const [earlier, opening] = [branch.sentences.slice(0, -1), branch.sentences.at(-1) ?? branch];
  const own = prosePassages({ ...branch, sentences: leadsIn ? earlier : branch.sentences }, scope);
  const label = labelOf(opening.text, branch.form, scope);
  const name = (label?.rest ?? (leadsIn ? opening : branch).text).replace(/[.:：]$/, '');
  const inner = {
    section: label?.section ?? scope.section,
    parent: [scope.parent, name].filter(Boolean).join(': '),
  };

  if (inner.parent.length > LONGEST_PARENT || opensAlternatives(name)) {
    const items = under({ ...inner, parent: '' });
    const listed = items.filter((item) => item.section === inner.section);
    const text = `${name}: ${listed.map((item) => [item.parent, item.text].filter(Boolean).join(': ')).join('; ')}`;
    const whole = {
      ...scope,
      section: inner.section,
      text,
      start: opening.start,
      end: listed.at(-1)?.end ?? opening.end,
    };
    return [...(leadsIn ? own : []), whole, ...items.filter((item) => item.section !== inner.section)];
  }
  const items = under(inner);
  // Above code alone, which is only context, a demand such as "It must print:" still has to bind.
  const isLeftAlone = leadsIn && demandsSomething(name) && items.every(({ isCode }) => isCode);
  return [...own, ...(isLeftAlone ? [{ ...scope, ...opening }] : []), ...items];
}

function prosePassages({ sentences, form }: Prose, scope: Scope): Passage[] {
  const passages: Passage[] = [];
  let section = scope.section;
  for (const sentence of sentences) {
    const label = labelOf(sentence.text, form, scope);
    const last = passages.at(-1);
    // A criterion often takes several sentences: what is set up, what is done, and what is seen.
    const staysWhole = section === 'criterion' && form === 'item';
    const leans = leansOnPrevious(sentence.text) && last?.section === section;
    if (last && !label && (staysWhole || leans)) {
      last.text += ` ${sentence.text}`;
      last.end = sentence.end;
      continue;
    }
    if (label) section = form === 'item' ? within(scope, label.section) : label.section;
    passages.push({
      ...scope,
      ...sentence,
      text: label?.rest ?? sentence.text,
      section,
      isListed: form === 'item',
      continues: last !== undefined,
    });
    // A label that unbinds reaches one sentence, so that the next is not turned round with it.
    if (label && section !== 'criterion' && section !== 'constraint') section = scope.section;
  }
  return passages;
}

/** In a list under a heading, "Notes: free text" and "Summary: one line" name parts of the product. */
function labelOf(text: string, form: Prose['form'], { section, parent }: Scope): ReturnType<typeof labelIn> {
  const label = labelIn(text);
  const isInList = form === 'item' && (section !== undefined || parent !== '');
  return isInList && label && ['goal', 'data', 'context', 'reason'].includes(label.section)
    ? undefined
    : label;
}

function withoutCheckbox(prose: Prose): Prose {
  const strip = <Part extends Span>(span: Part): Part =>
    CHECKBOX.test(span.text)
      ? { ...span, text: span.text.replace(CHECKBOX, ''), start: span.start + '[ ]'.length }
      : span;
  return { ...strip(prose), sentences: prose.sentences.map(strip) };
}

function joined(spans: readonly Span[]): Span {
  return {
    text: spans.map(({ text }) => text).join(' '),
    start: spans[0]?.start ?? 0,
    end: spans.at(-1)?.end ?? 0,
  };
}
