import { startBackend } from '../backend.ts';
import { FIXTURE } from './fixture.ts';

const { apiUrl } = await startBackend({ ...FIXTURE, dataDir: process.argv[2] ?? '', port: 0 });
process.send?.(apiUrl);
