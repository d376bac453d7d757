import type { Section } from '../../../language/Section';
import type { Span } from './Block';

/** What a passage takes from the headings and list items above it. */
export interface Scope {
  /** Undefined where nothing names one. The question then gives the kind. */
  section: Section | undefined;
  /** The words that it stands under, such as "The file must never include". Empty if there are none. */
  parent: string;
}

/** The words that become one statement. */
export interface Passage extends Span, Scope {
  isListed?: boolean;
  /** It goes on from the passage before it, in the same paragraph or item. */
  continues?: boolean;
  isCode?: boolean;
}
