// The layers of docs/architecture.md. Types and `import()` count as imports too.
const inSource = (...patterns) => `^src/(${patterns.join('|')})`;

const SURFACES = ['vscode/', 'cli/', 'mcp/'];
const ENGINES = ['interview/([^/]+$|tasks/|relay/)', 'evolution/([^/]+$|tasks/)'];
const PROPOSERS = ['interviewers/', 'evolution/proposers/'];
const LOOPS = ['interview/', 'evolution/', 'interviewers/'];
const SERVICES = ['llm/', 'agents/', 'processes/', 'store/', 'workspace/'];
/** They decide, and do no input or output. The logs' files are the exception, and are named so. */
const RULES = ['interview/(log|ledger|gates|scoring|spec|view)/', 'evolution/(log|gates|changes|view)/'];
const LOG_FILES = '(Logs?|File)\\.ts$';
const BASE = ['text/', 'language/', 'ambiguity/'];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-circles', {}, { circular: true }),
    forbid(
      'nothing-imports-a-surface',
      { path: '^src/', pathNot: inSource(...SURFACES) },
      { path: inSource(...SURFACES) },
    ),
    forbid(
      'only-the-editor-knows-vscode',
      { pathNot: inSource('vscode/') },
      { path: '^(src/vscode/|vscode$|node_modules/@types/vscode/)' },
    ),
    forbid('proposers-know-no-engine', { path: inSource(...PROPOSERS) }, { path: inSource(...ENGINES) }),
    forbid(
      'rules-know-no-engine-or-model',
      { path: inSource(...RULES) },
      { path: inSource(...ENGINES, ...PROPOSERS, 'llm/', 'agents/', 'processes/') },
    ),
    forbid(
      'rules-do-no-input-or-output',
      { path: inSource(...RULES, ...BASE), pathNot: LOG_FILES },
      { path: '^(src/store/|(node:)?(fs|child_process|http|https|net)(/|$))' },
    ),
    forbid(
      'services-know-no-loop',
      { path: inSource(...SERVICES, 'session/') },
      { path: inSource(...LOOPS) },
    ),
    forbid(
      'the-base-stands-alone',
      { path: inSource(...BASE) },
      { path: '^src/', pathNot: inSource(...BASE) },
    ),
    forbid(
      'pages-know-only-the-protocol',
      { path: '^webview/' },
      { path: '^src/', pathNot: inSource('protocol') },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
