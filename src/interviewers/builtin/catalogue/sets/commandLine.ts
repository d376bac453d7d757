import type { ConcernSet } from '../concern';

const ONLY_READS =
  /\b((only|just) (list|report|print)|never (deletes?|changes?|modif)|nothing that is stored changes)/;
const EXIT_CODE = /\b(exits? (with )?(code |status )?[1-9]|exit (code|status) [1-9]|non-zero|stderr)/;

export const commandLine: ConcernSet = {
  id: 'command-line',
  kind: 'vehicle',
  trigger:
    /\b(cli|command.line|terminal (tool|app|program)|sub-?commands?|(shell|bash|python|node) script|a script|^script)\b|명령줄|커맨드/,
  thing: 'run',
  concerns: [
    {
      id: 'use',
      slot: 'outcome',
      essential: true,
      topic: 'Way of use',
      text: 'Who or what runs {feature}?',
      why: 'A script needs stable output and no prompts; a person needs readable output.',
      options: [
        'A person runs it by hand, with arguments, and reads the result',
        'Scripts and CI run it, so it never prompts',
        'A person runs it and answers its prompts',
      ],
      settledBy: /\b(interactive|in ci|from scripts?|pipelines?|by hand)/,
    },
    {
      id: 'input',
      slot: 'design',
      topic: 'Input',
      text: 'Where does {feature} get its input?',
      why: 'This fixes the arguments, and whether it can stand in a pipe.',
      options: [
        'Input comes from files or folders named as arguments',
        'Input comes from a named file, or from standard input when none is named',
        'Input comes from arguments and flags alone',
      ],
      settledBy: /\b(stdin|standard input|as (an )?arguments?|takes an? (path|file|folder|directory))/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'What does it need to know or report about each {thing}? List fields like this: a path, a size, a status (done, skipped).',
      why: 'These become the columns of its output and the types in its code.',
      options: [
        '{a thing} has a name, a status (done, skipped, failed) and a message',
        '{a thing} has an input path, an output path, a status (done, skipped, failed) and a time',
      ],
    },
    {
      id: 'overwrite',
      slot: 'rule',
      essential: true,
      unless: ONLY_READS,
      topic: 'Changes to files',
      text: 'May it change or overwrite anything on disk?',
      why: 'A command has no undo.',
      options: [
        'Nothing is overwritten or deleted without --force, and --dry-run shows what would change',
        'The command only reads, and writes nothing but its output',
        'Files are changed in place, after a backup copy is made',
      ],
      settledBy: /\b(dry.run|overwrit|read.only|--force|in place)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which comforts can wait?',
      why: 'Each is a second interface to keep working.',
      options: ['A configuration file', 'Shell completion', 'A graphical interface', 'Plug-ins'],
    },
    {
      id: 'output',
      slot: 'rule',
      topic: 'Output',
      text: 'What does it print?',
      why: 'Once a script reads the output, its format is a promise.',
      options: [
        'Results go to standard output as plain text, or as JSON with --json, and messages go to standard error',
        'Results go to standard output as JSON only',
        'Nothing is printed on success',
      ],
      settledBy: /\b(stdout|standard output|--json|prints?)\b/,
    },
    {
      id: 'platforms',
      only: 'greenfield',
      slot: 'security',
      topic: 'Platforms',
      text: 'Where must it run?',
      why: 'Paths, shells and line endings differ on Windows.',
      options: ['The command runs on Linux, macOS and Windows', 'The command runs on Linux and macOS'],
      settledBy: /\b(linux|macos|windows|cross.platform)/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of a run',
      text: 'Which run proves that it works? Name a command and what it prints, or pick one.',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Run on a sample input, the command produces exactly the expected output kept beside that sample, and exits with code 0',
        'Every example in the help text runs, and prints what the help says',
      ],
    },
    {
      id: 'errors',
      slot: 'failure',
      // These ask for themselves about input that cannot be read.
      families: ['find', 'show', 'convert'],
      topic: 'Exit codes',
      text: 'Which exit codes does it give, and what does it print for a wrong argument?',
      why: 'Scripts can see only the exit code.',
      options: [
        'A wrong argument prints the usage on standard error and exits with code 2, and a run with warnings exits with code 1',
        'A wrong argument prints the usage on standard error and exits with code 2, and every finished run exits with code 0',
      ],
      settledBy: EXIT_CODE,
    },
    {
      id: 'errors',
      slot: 'failure',
      topic: 'On bad input',
      text: 'What happens on a bad argument or an unreadable input?',
      why: 'Scripts can see only the exit code.',
      options: [
        'A bad argument or unreadable input prints one line that names the cause on standard error, and exits with a non-zero code',
        'An unreadable input is reported and skipped, the rest is processed, and the exit code is non-zero',
      ],
      settledBy: EXIT_CODE,
    },
    {
      id: 'interrupted',
      slot: 'edge',
      unless: ONLY_READS,
      topic: 'Interruption',
      text: 'What is left if it is stopped halfway, with Ctrl+C?',
      why: 'The next run starts from whatever this one left.',
      options: [
        'An interrupted run leaves no half-written file, and running it again finishes the job',
        'An interrupted run undoes all that it had changed',
      ],
      settledBy: /\b(interrupt|ctrl.c|atomic)/,
    },
  ],
};
