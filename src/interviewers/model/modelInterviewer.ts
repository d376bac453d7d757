import type { ChatModel } from '../../llm/chatModel';
import type { Interviewer, Turn } from '../port';
import { advise } from './tasks/advise';
import { answer } from './tasks/answer';
import { audit } from './tasks/audit';
import { condense } from './tasks/condense';
import { explain } from './tasks/explain';
import { plan } from './tasks/plan';
import { read } from './tasks/read';
import { review } from './tasks/review';
import { study } from './tasks/study';
import { write } from './tasks/write';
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
    study: (turn) => study(withModel(turn)),
    answer: (turn, asked) => answer(withModel(turn), asked),
    write: (turn, commission) => write(withModel(turn), commission),
    advise: (turn, question, kind) => (kind === 'advice' ? advise : review)(withModel(turn), question),
    explain: (turn, term) => explain(withModel(turn), term),
    condense: (turn) => condense(withModel(turn)),
  };
}
