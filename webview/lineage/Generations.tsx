import { useState } from 'preact/hooks';
import type { EvolutionView } from '../../src/protocol';
import { Button, Dropdown } from '../controls';
import { LinkButton } from '../quietButtons';
import { useAct } from './act';
import { fileName, Generation } from './Generation';

/** How many of the last generations are unfolded. */
const UNFOLDED = 3;

export function Generations({ view: { generations, branches, phase } }: { view: EvolutionView }) {
  const act = useAct();
  const isIdle = phase === 'idle';
  return (
    <section class="stack" aria-labelledby="generations">
      <h2 id="generations">Generations</h2>
      <ol class="generations">
        {generations.map((generation) => (
          <li key={generation.number}>
            <Generation
              generation={generation}
              open={generation.number > generations.length - UNFOLDED}
              rewindable={isIdle && generation.number < generations.length}
            />
          </li>
        ))}
      </ol>
      {new Set(generations.map(({ path }) => path)).size > 2 && (
        <Compare key={generations.length} count={generations.length} />
      )}
      {isIdle && branches.length > 0 && (
        <p class="row branches">
          <span class="muted">Other branches:</span>
          {branches.map(({ path, generation }, index) => (
            <LinkButton key={path} onClick={() => act({ type: 'show-branch', index })}>
              {fileName(path)} (generation {generation})
            </LinkButton>
          ))}
        </p>
      )}
    </section>
  );
}

function Compare({ count }: { count: number }) {
  const act = useAct();
  const [older, setOlder] = useState(1);
  const [newer, setNewer] = useState(count);
  const options = Array.from({ length: count }, (_, index) => ({
    value: String(index + 1),
    label: `Generation ${index + 1}`,
  }));
  return (
    <div class="row compare">
      <Dropdown
        label="From"
        value={String(older)}
        options={options}
        onChange={(value) => setOlder(Number(value))}
      />
      <Dropdown
        label="To"
        value={String(newer)}
        options={options}
        onChange={(value) => setNewer(Number(value))}
      />
      <Button disabled={older === newer} onClick={() => act({ type: 'compare', older, newer })}>
        Compare
      </Button>
    </div>
  );
}
