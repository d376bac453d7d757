import type { Dimension } from '../ambiguity/policy';
import type { Evidence } from '../workspace/evidence';
import type { Link } from './link';

/**
 * `accept`, `skip`, `delegate`, `unknown`, `later` and `finish` mean the same everywhere. The first choice carries the
 * interview on, and `finish` comes last. A question's own options have one letter each.
 * The failure prompt has `retry`, `change-model` (a surface lets the user pick before it sends this), `built-in`,
 * and `reword` where the user's own text may be the cause.
 */
export interface Choice {
  id: string;
  label: string;
  recommended?: true;
  /** Shown apart from the options: Does not apply, Builder's choice, I don't know, Decide later, Back, Finish. */
  aside?: true;
}

/** One line that the user can edit, move or remove in place. */
export interface Line {
  id: string;
  /** The id of its section. */
  section: string;
  text: string;
  evidence?: Evidence;
  /** At Refine: the earlier lines that give way to this one. */
  replaces?: { id: string; text: string }[];
  /** What it rests on: the user's words with their question, or a finding in the code. */
  sources?: { id: string; text: string; question?: string; round?: number; evidence?: Evidence }[];
  /** It comes from the code, and binds only if the user keeps it. Otherwise this text is written as context. */
  proposal?: { asContext: string };
  /** A criterion's kind, and how it is checked: the command that will be written, if there is one. */
  criterion?: { guards: boolean; tag: string; command?: string; byPerson?: true };
  /** A field's name and type. The line's text is its description. */
  field?: { name: string; type: string; required: boolean };
}

export interface Lines {
  /** In the order of showing, empty ones included. `binds`: the builder must keep to it. `open`: a line can be moved into it. */
  sections: { id: string; title: string; binds: boolean; open: boolean }[];
  lines: Line[];
}

/** What a person is asked. Every surface shows the same prompt and sends the same Reply. */
export interface Prompt {
  id: string;
  /** `text` asks for exact words: an addition at Refine, a correction, a revision. */
  kind:
    | 'question'
    | 'confirm-fact'
    | 'refine'
    | 'text'
    | 'conflict'
    | 'summary'
    | 'restate'
    | 'finish'
    | 'failure';
  dimension?: Dimension;
  text: string;
  /** Why it matters. */
  why?: string;
  /** Shown above the prompt: a blocked audit, a stalled score, a model's reading set aside. */
  notice?: string;
  /** What is to be approved: the restated goal, or the summary. */
  proposal?: string;
  /** Refine: the answer as lines, what none of them carries, and the earlier lines that one might replace, likeliest first. */
  reading?: Lines & { leftOut: string[]; replaceable: { id: string; text: string }[] };
  /** The review: every line that will be written, word for word. For a revision, `diff` is a unified diff of the file. */
  spec?: Lines & { title: string; goal: string; diff?: string };
  /**
   * Titled lists. At Refine they repeat `reading` as plain text. At the review they hold what is not written: the audit's
   * notes, decisions that were not asked, and a revision's changes. At Finish, what is left. At a failure, the user's text.
   */
  sections?: { title: string; items: string[] }[];
  choices: Choice[];
  /** Several options can hold together. Where this is absent, several may still be sent. */
  multiple?: true;
  acceptsText: boolean;
  /** Text for the user to edit. */
  prefill?: string;
  evidence: Evidence[];
  links?: Link[];
}
