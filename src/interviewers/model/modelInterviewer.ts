import type { ChatModel } from '../../llm/chatModel';
import type { Interviewer, Turn } from '../port';
import { advise } from './tasks/advise';
import { audit } from './tasks/audit';
import { condense } from './tasks/condense';
import { draft } from './tasks/draft';
import { explain } from './tasks/explain';
import { plan } from './tasks/plan';
import { read } from './tasks/read';
import { restate } from './tasks/restate';
import { review } from './tasks/review';
import type { ModelTurn, Tools } from './tools';

/** Interviews with a model. Unless told otherwise, it searches with the endpoint's own web search. */
export function modelInterviewer(model: ChatModel, tools: Tools = { search: model.search }): Interviewer {
  const withModel = (turn: Turn): ModelTurn => ({ ...turn, ...tools, model });
  return {
    name: model.name,
    estimates: false,
    plan: (turn) => plan(withModel(turn)),
    read: (turn, answer) => read(withModel(turn), answer),
    audit: (turn, lane) => audit(withModel(turn), lane),
    restate: (turn) => restate(withModel(turn)),
    draft: (turn) => draft(withModel(turn)),
    advise: (turn, question, kind) => (kind === 'advice' ? advise : review)(withModel(turn), question),
    explain: (turn, term) => explain(withModel(turn), term),
    condense: (turn) => condense(withModel(turn)),
  };
}
