import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** Runs a program with its output shown, and returns its exit status. */
export async function run(command: string, args: string[], options: SpawnOptions = {}): Promise<number> {
  const [status] = (await once(spawn(command, args, { stdio: 'inherit', ...options }), 'exit')) as [number | null];
  return status ?? 1;
}

/** Runs a program that has to succeed. Its output is shown only if it does not. */
export async function runQuietly(command: string, args: string[], options: SpawnOptions = {}): Promise<void> {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk: Buffer) => (output += chunk.toString()));
  const [status] = (await once(child, 'close')) as [number | null];
  if (status !== 0) throw new Error(`${[command, ...args].join(' ')} failed:\n${output}`);
}
