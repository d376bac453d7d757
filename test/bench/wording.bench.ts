// How well the check for vague wording agrees with the model-labelled sentences.
import { findVagueWording } from '../../src/language/vagueWording';
import { HELD_OUT, measure, TUNING } from '../seed/labelledWording';

for (const [name, sentences] of Object.entries({ tuning: TUNING, 'held out': HELD_OUT })) {
  const figures = Object.entries(measure(sentences, (text) => findVagueWording(text).length > 0));
  console.log(
    `${name}, ${sentences.length} sentences:`,
    figures.map(([figure, value]) => `${figure} ${value.toFixed(2)}`).join(', '),
  );
}
