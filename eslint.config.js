import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/coverage',
    '**/test-results',
    '**/playwright-report',
    'docs/api',
    'docs/.examples',
  ]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  tseslint.configs.stylisticTypeChecked,
  {
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      eqeqeq: 'error',
      // The type checker knows each runtime's globals.
      'no-undef': 'off',
      // `cells[i]!` marks an index that is in range by construction.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Indexed loops over typed arrays are the kernels' fast path.
      '@typescript-eslint/prefer-for-of': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['apps/web/src/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    // Tests carry no annotations, and pass wrong types on purpose.
    files: [
      '**/*.test.{ts,tsx}',
      '**/test/**',
      '**/e2e/**',
      '**/*.config.{js,ts}',
      '.pnpmfile.cjs',
    ],
    extends: [tseslint.configs.disableTypeChecked],
  },
);
