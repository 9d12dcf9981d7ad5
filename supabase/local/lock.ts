import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { StartError } from './start-error.ts';

const SQLITE_BUSY = 5;

/**
 * Claims a data folder and returns the function that releases it. SQLite is Node's only way to a lock held by the
 * operating system, which, unlike a pid file, is gone the moment the process is.
 */
export function lockDataDir(dataDir: string): () => void {
  mkdirSync(dataDir, { recursive: true });
  const lock = new DatabaseSync(path.join(dataDir, 'lock'));
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error;
    throw new StartError(
      `Sparven is already running on the data in ${dataDir}. Stop it first, or set SPARVEN_DATA_DIR to another folder.`,
    );
  }
  return () => lock.close();
}
