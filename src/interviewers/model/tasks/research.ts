import * as z from 'zod';
import type { Search } from '../../../llm/chatModel';
import { DATA_RULE, fenced } from '../../../llm/fence';
import { untilAborted } from '../../../llm/retry';
import { startWithin } from '../../../llm/tokens';
import type { Link } from '../../../session/link';
import { shorten } from '../../../text/phrases';
import { ask } from '../ask';
import { withoutInventedLinks } from '../links';
import { line, list } from '../shapes';
import type { ModelTurn } from '../tools';

const TASK = {
  name: 'research_finding',
  instructions: `You report what a web search found, for someone who is specifying software.
finding: one or two sentences that answer the query, with figures and versions exactly as the results give them. Describe what is so, and recommend nothing. Leave it empty if the results do not answer the query. Write in the language of the query.
sources: the numbers of the links that the finding rests on.
${DATA_RULE}`,
  reply: z.object({ finding: line(400), sources: list(z.number(), 3) }),
};

const MOST_LINKS = 8;
const RESULT_TOKENS = 2000;

/** An outside fact. The model names its links by number, so it cannot invent one. */
export async function research(
  turn: ModelTurn,
  search: Search,
  query: string,
): Promise<{ text: string; links: Link[] } | undefined> {
  const result = await untilAborted(search(query, turn.signal), turn.signal);
  if (result.tokens) turn.countUsage({ calls: 1, ...result.tokens });
  const returned = result.links.slice(0, MOST_LINKS);
  if (returned.length === 0) return undefined;

  const numbered = returned
    .map(({ title, url }, index) => `${index + 1}. ${title} ${shorten(url, 120)}`)
    .join('\n');
  const { finding, sources } = await ask(turn, TASK, (room) => [
    `Query: ${query}\n${fenced('web', `${startWithin(result.text, Math.min(room / 2, RESULT_TOKENS))}\n\nLinks:\n${numbered}`)}`,
  ]);
  const links = returned.filter((_, index) => sources.includes(index + 1));
  return finding && links.length > 0 ? { text: withoutInventedLinks(finding, turn.state), links } : undefined;
}
