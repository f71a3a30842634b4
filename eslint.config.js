import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import { importX } from 'eslint-plugin-import-x';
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

const ABOVE_LIBRARY = ['^electron$', '/(shell|cli|renderer)/', '/library\\.ts$'];
const FEATURES = '^(\\.\\./){1,2}(check|compare|export|play|mod|open-install)\\b';
const PAST_FRONT_DOOR = '/library/(?!library\\.ts$)';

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
  ban(['electron/library/**'], ...ABOVE_LIBRARY),
  ban(['electron/library/queries/**'], ...ABOVE_LIBRARY, FEATURES),
  ban(['electron/library/index/**'], ...ABOVE_LIBRARY, FEATURES, '\\./queries/'),
  ban(['electron/library/install/**'], ...ABOVE_LIBRARY, FEATURES, '\\./(queries|index)/'),
  ban(['electron/cli/**'], '^electron$', '/(shell|renderer)/', PAST_FRONT_DOOR),
  ban(['electron/shell/**', 'electron/*.ts'], '/(cli|renderer)/', PAST_FRONT_DOOR),
  {
    files: ['{shared,electron}/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/extensions': ['.ts'], 'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] } },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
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
