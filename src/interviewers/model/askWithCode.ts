import * as z from 'zod';
import type { ReportedFinding } from '../../interview/ledger/codeFinding';
import { projectTypeOf } from '../../interview/log/state';
import type { Asking } from '../../llm/askFor';
import type { LookUp } from '../../workspace/lookUp';
import { ask } from './ask';
import { Citation } from './citation';
import { budgetOf, dossierOf, shownLookUps } from './dossier';
import { groundRules } from './groundRules';
import { withoutInventedLinks } from './links';
import { recordOf } from './record';
import { line, list } from './shapes';
import type { ModelTurn } from './tools';

const LookUpShape = z.object({
  action: z.enum(['search', 'read', 'list']).catch('search'),
  path: line(200),
  text: line(200),
  from: z.number().catch(0),
  to: z.number().catch(0),
});

const Learnt = z.object({
  kind: z.enum(['change', 'interaction', 'convention', 'trap']).catch('interaction'),
  text: line(320),
  ...Citation.shape,
  uncertain: z.boolean().catch(false),
});

export const lookUpsShape = (most: number) => list(LookUpShape, most);
export const learntShape = (most: number) => list(Learnt, most);

/** A search for nothing, or a read of no file, is how a weak model fills in the blanks. */
export const isMeant = ({ action, path, text }: LookUp): boolean =>
  action === 'search' ? text !== '' : action === 'list' || path !== '';

export function learn(turn: ModelTurn, learnt: z.infer<typeof Learnt>[]): Promise<ReportedFinding[]> {
  return turn.learn(
    learnt.map(({ kind, text, uncertain, ...evidence }) => ({
      kind,
      text: withoutInventedLinks(text, turn.state),
      evidence,
      ...(uncertain && { uncertain }),
    })),
  );
}

const MORE = { steps: 2, lookUps: 5, findings: 4, shareOfBudget: 1 / 4 };

interface TaskOverCode<Shape extends z.ZodRawShape> {
  name: string;
  instructions: string;
  shape: Shape;
  /** What the task is about this time. It follows the ledger. */
  request: string;
  /** Whether a reply does the task. If it does, look-ups beside it are passed over. */
  isDone: (reply: z.infer<z.ZodObject<Shape>>) => boolean;
}

/** Asks a task over the whole interview. The model may first read more code, and keeps what it learns. */
export async function askWithCode<Shape extends z.ZodRawShape>(
  turn: ModelTurn,
  { name, instructions, shape, request, isDone }: TaskOverCode<Shape>,
  asking: Pick<Asking<z.infer<z.ZodObject<Shape>>>, 'onText' | 'check'> = {},
): Promise<z.infer<z.ZodObject<Shape>>> {
  type Reply = z.infer<z.ZodObject<Shape>> & { lookUps?: LookUp[]; learnt?: z.infer<typeof Learnt>[] };
  const { state } = turn;
  const hasCode = projectTypeOf(state) === 'brownfield';
  const dossier = await dossierOf(turn);
  const lines = hasCode ? Math.floor((await budgetOf(turn)).linesToRead * MORE.shareOfBudget) : 0;
  let read = '';
  for (let step = 0; ; step++) {
    const mayRead = lines >= MORE.lookUps * 2 && step < MORE.steps;
    const code = {
      ...(mayRead && { lookUps: lookUpsShape(MORE.lookUps) }),
      ...(hasCode && { learnt: learntShape(MORE.findings) }),
    };
    // The keys for code come and go, which the type of a spread cannot say.
    const reply = z.object({ ...code, ...shape }) as unknown as z.ZodType<Reply>;
    const wanted = (value: Reply) => (isDone(value) ? [] : (value.lookUps ?? []).filter(isMeant));
    const value = await ask(
      turn,
      { name, shared: groundRules(state), instructions, reply },
      recordOf(state, `\n${read}${request}`, dossier),
      {
        ...asking,
        check: (candidate) => (wanted(candidate).length > 0 ? undefined : asking.check?.(candidate)),
      },
    );
    await learn(turn, value.learnt ?? []);
    const lookUps = wanted(value);
    if (lookUps.length === 0) return value;
    read += shownLookUps(lookUps, await turn.lookUp(lookUps, lines));
  }
}
