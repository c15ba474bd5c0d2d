import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const ENGINES = ['bowling', 'fish', 'battleship'] as const;
export type Engine = (typeof ENGINES)[number];

interface Manifest {
  readonly version: string;
  readonly exports: Record<string, { types: string }>;
  readonly dependencies?: Record<string, string>;
}

export function engineFolder(engine: Engine): string {
  return join(ROOT, 'packages', engine);
}

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}
