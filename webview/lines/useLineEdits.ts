import type { Line, LineEdit } from '../../src/protocol';
import { useDraft } from '../drafts';

export type Change = Omit<LineEdit, 'id'>;

/** `was` is the text that the user changed. If the line with that id now says something else, the change is void. */
type Stored = Record<string, { was: string; change: Change } | undefined>;

export interface LineEdits {
  /** What the user has done to a line, as typed. */
  changeOf: (line: Line) => Change;
  change: (line: Line, change: Change) => void;
  restore: (line: Line) => void;
  /** What to send: only what differs from the lines as they were shown. */
  edits: LineEdit[];
  discard: () => void;
}

/** The unsent edits to a prompt's lines. Like any draft, they outlive the page. */
export function useLineEdits(field: string, lines: Line[]): LineEdits {
  const [json, setJson] = useDraft(field, '{}');
  const stored = JSON.parse(json) as Stored;
  const changeOf = ({ id, text }: Line) => (stored[id]?.was === text ? stored[id].change : {});
  const store = ({ id, text }: Line, change: Change) =>
    setJson(JSON.stringify({ ...stored, [id]: { was: text, change } }));
  return {
    changeOf,
    change: (line, change) => store(line, { ...changeOf(line), ...change }),
    restore: (line) => store(line, {}),
    edits: lines.flatMap((line) => editOf(line, changeOf(line)) ?? []),
    discard: () => setJson(undefined),
  };
}

/** Undefined when the change leaves the line as it was. So does an emptied text: removing has its own control. */
export function editOf(
  line: Line,
  { text, section, remove, replaces, keep, guards }: Change,
): LineEdit | undefined {
  if (remove) return { id: line.id, remove };
  const words = text?.trim();
  const replacedBefore = (line.replaces ?? []).map(({ id }) => id);
  const differences = {
    ...(words && words !== line.text && { text: words }),
    ...(section && section !== line.section && { section }),
    ...(replaces && replaces.toSorted().join() !== replacedBefore.toSorted().join() && { replaces }),
    ...(keep && { keep }),
    ...(guards !== undefined && guards !== line.criterion?.guards && { guards }),
  };
  return Object.keys(differences).length > 0 ? { id: line.id, ...differences } : undefined;
}

/** Keeping a proposal goes with the yes. Any other edit must be read again first. */
export const isCorrection = (edit: LineEdit) =>
  Object.keys(edit).some((key) => key !== 'id' && key !== 'keep');
