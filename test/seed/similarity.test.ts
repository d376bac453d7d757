import { expect, test } from 'vitest';
import { compareOntologies } from '../../src/seed/similarity';
import { cases } from '../vectors/similarity.json';

test.each(cases)('agrees with the reference: $tag', (vector) => {
  const { similarity, added, removed, modified } = vector;
  expect(compareOntologies(vector.old, vector.new)).toEqual({ similarity, added, removed, modified });
});
