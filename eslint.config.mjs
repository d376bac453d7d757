import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const surfaces = ['vscode', 'cli', 'mcp'];
const services = ['interviewers', 'workspace', 'store', 'llm', 'agents', 'processes'];
const pure = ['ambiguity', 'interview', 'seed', 'evolution', 'text'];

const folders = (names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  message: 'Imports point one way: surfaces, engine, services, pure folders.',
});
const editorApi = { regex: '^vscode$', message: 'Only src/vscode knows the editor.' };
const inputOutput = { regex: '^node:(?!crypto$)', message: 'Pure folders do no I/O.' };
const beyondProtocol = { regex: '/src/(?!protocol$)', message: 'A webview knows only the protocol.' };

const within = (names) => names.map((name) => `src/${name}/**`);
const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['dist', 'test/fixtures', 'test-results', 'sample'] },
  js.configs.recommended,
  {
    files: ['src/**/*.ts', 'webview/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['test/**', 'scripts/**', '*.{mjs,mts}'],
    extends: [ts.configs.recommended],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-explicit-any': 'off' },
  },
  forbid(within(pure), folders([...surfaces, 'engine', ...services]), editorApi, inputOutput),
  forbid(within(services), folders([...surfaces, 'engine']), editorApi),
  forbid(within(['engine']), folders(surfaces), editorApi),
  forbid(within(['cli', 'mcp']), folders(['vscode']), editorApi),
  forbid(['webview/**'], beyondProtocol, editorApi),
);
