import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { marked } from 'marked';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const within = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);

const paths = [
  'README.md',
  'apps/cli/README.md',
  ...within('packages').map((folder) => `${folder}/README.md`),
  ...['docs', 'docs/benchmarks'].flatMap(within).filter((path) => path.endsWith('.md')),
];

/** Every README and page of the manual, with all of its Markdown tokens. */
export const pages = paths.map((path) => {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, path), 'utf8')), (token) => {
    tokens.push(token);
  });
  return { path, tokens };
});

export function codeBlocks({ tokens }, ...languages) {
  return tokens.filter(({ type, lang }) => type === 'code' && languages.includes(lang));
}
