import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Journal } from '../../session/journal';
import { ownFolder } from '../../store/files';
import { type SeedFile, seedIdFrom } from '../lineage/family';
import { EvolutionEvent, Header, LOG_FORMAT } from './events';
import { apply, type EvolutionState, IDLE } from './state';

const FOLDER = 'generations';
const KIND = { ...LOG_FORMAT, header: Header, event: EvolutionEvent, initial: () => IDLE, apply };

/** An id that is derived changes with each edit, so it is no part of the name. */
export function logNameOf({ path, seed }: SeedFile): string {
  return seedIdFrom(`${seed.metadata.seed_id ?? ''} ${path}`).replace('seed', 'lineage');
}

/** The log of one lineage's runs. It comes into being with the first of them. */
export class LineageLog {
  private journal: Journal<Header, EvolutionEvent, EvolutionState>;

  constructor(
    private readonly root: string,
    private readonly name: string,
  ) {
    this.journal = new Journal(join(root, '.ouroboros', FOLDER, `${name}.jsonl`), KIND);
  }

  current(): EvolutionState {
    if (existsSync(this.journal.path)) return this.journal.current();
    // The user may delete the log, and a new one must be read from its start.
    this.journal = new Journal(this.journal.path, KIND);
    return IDLE;
  }

  /** Decides against the newest state, under the lock. The events are on disk when it resolves. */
  append(decide: (state: EvolutionState) => readonly EvolutionEvent[]): Promise<EvolutionState> {
    if (this.current() === IDLE) {
      ownFolder(this.root, FOLDER, { secret: true });
      this.journal.create({ lineage: this.name }, []);
    }
    return this.journal.append(decide);
  }
}
