export { commandsOf } from './verifySeed';
