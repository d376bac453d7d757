import type { Dimension } from '../ambiguity/policy';
import type { Evidence } from '../workspace/evidence';
import type { Link } from './link';

/**
 * `accept`, `unknown`, `later` and `finish` mean the same everywhere. The first choice carries the
 * interview on, and `finish` comes last. A question's own choices are `a` to `d`.
 * The failure prompt has `retry`, `change-model` (a surface lets the user pick before it sends this) and `built-in`.
 */
export interface Choice {
  id: string;
  label: string;
  recommended?: true;
  /** A way out rather than an answer: I don't know, Decide later, Back, Finish. */
  aside?: true;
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
  /** Titled lists: Refine's five sections and what was left out, blockers, a revision's changes. */
  sections?: { title: string; items: string[] }[];
  choices: Choice[];
  acceptsText: boolean;
  /** Text for the user to edit. */
  prefill?: string;
  evidence: Evidence[];
  links?: Link[];
}
