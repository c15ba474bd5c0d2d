import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { beforeAll, describe, expect, test } from 'vitest';
import { codeBlocks, pages, ROOT } from './pages.js';

// Inside this package, so that the examples import the built engines by name.
const FOLDER = join(ROOT, 'docs/.examples');
const OPTIONS = { strict: true, target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.NodeNext };

/** Turns each statement that ends in `// => value` into an assertion, of what it gives or logs. */
function withAssertions(code) {
  const source = ts.createSourceFile('example.ts', code, OPTIONS.target);
  const statements = source.statements.map((statement) => {
    const value = /^ *\/\/ => (.*)/.exec(code.slice(statement.end))?.[1];
    return value && ts.isExpressionStatement(statement)
      ? `assertEqual(${statement.expression.getText(source).replace(/^console\.log/, '')}, ${value}\n);`
      : statement.getText(source);
  });
  return ["import { deepStrictEqual as assertEqual } from 'node:assert';", ...statements].join(
    '\n',
  );
}

const examples = pages.flatMap((page) =>
  codeBlocks(page, 'ts', 'js').map(({ text, lang }, i) => ({
    name: `${page.path}, example ${i + 1}`,
    file: join(FOLDER, `${page.path.replaceAll('/', '-')}-${i + 1}.${lang}`),
    text,
  })),
);

beforeAll(() => {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const { file, text } of examples) writeFileSync(file, `${text}\nexport {};`);
});

describe('code examples', () => {
  test.each(examples)('$name runs and gives the values it shows', ({ file, text }) => {
    const code = withAssertions(text);
    expect(code.split('assertEqual(').length).toBe(text.split('// => ').length);
    writeFileSync(`${file}.mjs`, ts.transpile(code, { ...OPTIONS, module: ts.ModuleKind.ESNext }));
    const { status, stderr } = spawnSync(process.execPath, [`${file}.mjs`], {
      cwd: FOLDER,
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  test('those in TypeScript pass a strict check against the published types', () => {
    const files = examples.map(({ file }) => file).filter((file) => file.endsWith('.ts'));
    const program = ts.createProgram(files, { ...OPTIONS, types: ['node'], skipLibCheck: true });
    const faults = ts.getPreEmitDiagnostics(program).map(({ file, messageText }) => {
      return `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
    });
    expect(faults).toEqual([]);
  });
});

describe.skipIf(process.platform === 'win32')('terminal examples', () => {
  const commands = [
    'games() { "$NODE" "$DIST/main.js" "$@"; }',
    'xboard() { "$NODE" "$DIST/xboard.js" "$@"; }',
  ];
  const trimmed = (text) => text.replace(/ +$/gm, '').trim();

  // A page's commands share a folder, so that one may read what an earlier one wrote.
  test.each(pages.filter((page) => codeBlocks(page, 'console').length > 0))(
    '$path prints what it shows',
    (page) => {
      const cwd = join(FOLDER, page.path.replaceAll('/', '-'));
      mkdirSync(cwd);
      const env = {
        ...process.env,
        NODE: process.execPath,
        DIST: join(ROOT, 'apps/cli/dist'),
        GAMES_DATA_DIR: cwd,
      };
      for (const { text } of codeBlocks(page, 'console')) {
        for (const step of text.split(/^\$ /m).slice(1)) {
          const [command, ...shown] = step.split('\n');
          const script = [...commands, 'exec 2>&1', command].join('\n');
          const { stdout } = spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' });
          expect.soft(trimmed(stdout), command).toBe(trimmed(shown.join('\n')));
        }
      }
    },
  );
});

test.each(pages)('$path links only to files that exist', ({ path, tokens }) => {
  const missing = tokens
    .filter(({ type, href }) => ['link', 'image'].includes(type) && !/^(\w+:|#)/.test(href))
    .map(({ href }) => href.split('#')[0])
    .filter((target) => !existsSync(join(ROOT, dirname(path), target)));
  expect(missing).toEqual([]);
});
