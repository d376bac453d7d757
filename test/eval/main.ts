import { messageOf } from '../../src/text/problem';
import { evaluate } from './evaluate';

evaluate(process.argv.slice(2), console.log).then(
  (isComplete) => process.exit(isComplete ? 0 : 1),
  (error) => {
    console.error(messageOf(error));
    process.exit(2);
  },
);
