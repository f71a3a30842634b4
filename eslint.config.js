import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import ts from 'typescript-eslint';

const ban = (files, ...regexes) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: regexes.map((regex) => ({ regex, message: 'Imports point one way: see docs/architecture.md.' })) },
    ],
  },
});

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['renderer/**'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ban(['shared/**'], '^node:', '^electron$', '^vue$', '/(electron|renderer)/'),
  ban(['renderer/**'], '^node:', '^electron$', '/electron/'),
  ban(['electron/library/**'], '^electron$', '/(shell|cli|renderer)/'),
  ban(['electron/cli/**'], '^electron$', '/(shell|renderer)/'),
  ban(['electron/shell/**', 'electron/*.ts'], '/(cli|renderer)/'),
  {
    files: ['shared/**'],
    rules: { 'no-restricted-globals': ['error', 'Buffer', 'process', 'window', 'document'] },
  },
  {
    files: ['electron/**'],
    ignores: ['electron/preload.ts', 'electron/shell/ipc.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'Identifier[name=/^ipc(Main|Renderer)$/]', message: 'Go through the contract in shared/api.ts.' },
      ],
    },
  },
);
