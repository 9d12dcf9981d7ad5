import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';

export interface Secrets {
  secretKey: string;
  jwtSecret: string;
}

/** How a command on this machine reaches the backend that runs on a data folder. */
export interface RunningBackend {
  apiUrl: string;
  secretKey: string;
}

const SECRETS_FILE = 'secrets.json';
const RUNNING_FILE = 'backend.json';

/** Package managers run scripts in the package's folder, and name the user's own in INIT_CWD. */
export function fromUserFolder(file: string): string {
  return path.resolve(process.env.INIT_CWD ?? process.cwd(), file);
}

export function defaultDataDir(): string {
  const chosen = process.env.SPARVEN_DATA_DIR;
  return chosen ? fromUserFolder(chosen) : path.resolve(import.meta.dirname, '../../.sparven');
}

/** Readers see the whole file or none of it, and only its owner can read it. */
export function writePrivateJson(file: string, value: unknown): void {
  writeFileSync(`${file}.new`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
  renameSync(`${file}.new`, file);
}

function readJson<T>(file: string): T | undefined {
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as T) : undefined;
}

/** Random for each data folder, because any page in the user's browser can send requests to loopback. */
export function loadSecrets(dataDir: string): Secrets {
  const file = path.join(dataDir, SECRETS_FILE);
  const saved = readJson<Secrets>(file);
  if (saved) return saved;
  const random = (): string => randomBytes(32).toString('hex');
  const secrets = { secretKey: `sb_secret_${random()}`, jwtSecret: random() };
  writePrivateJson(file, secrets);
  return secrets;
}

/** What `supabase secrets set` holds when hosted. It stands in the data folder, so that no test picks up a real token. */
export function loadFunctionEnv(dataDir: string): Record<string, string | undefined> {
  const file = path.join(dataDir, 'functions.env');
  return existsSync(file) ? parseEnv(readFileSync(file, 'utf8')) : {};
}

/** Returns a function that takes the announcement back. */
export function announceBackend(dataDir: string, backend: RunningBackend): () => void {
  const file = path.join(dataDir, RUNNING_FILE);
  writePrivateJson(file, backend);
  return () => rmSync(file, { force: true });
}

export function findRunningBackend(dataDir: string): RunningBackend | undefined {
  return readJson<RunningBackend>(path.join(dataDir, RUNNING_FILE));
}
