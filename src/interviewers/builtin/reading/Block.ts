/** Words of the text without their markup, and where they stand in the text as typed. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

/** A `lead-in` is a line that heads what follows without being marked as a heading: "Out of scope:". */
export type Block = Span &
  (
    | {
        form: 'heading' | 'lead-in' | 'item' | 'paragraph';
        sentences: Span[];
        children: Block[];
        depth?: number;
      }
    | { form: 'code'; language: string }
    | { form: 'table'; header: string[]; rows: (Span & { cells: string[] })[] }
  );
export type Prose = Extract<Block, { children: Block[] }>;
