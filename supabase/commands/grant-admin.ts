import { connectWithoutSession } from '@sparven/shared/client/client';
import { grantAdmin } from '@sparven/shared/client/roles';
import { defaultDataDir, findRunningBackend, type RunningBackend } from '../local/data-dir.ts';

function chooseBackend(): RunningBackend {
  const { SUPABASE_URL: apiUrl, SUPABASE_SECRET_KEY: secretKey } = process.env;
  if (apiUrl && secretKey) return { apiUrl, secretKey };
  if (apiUrl || secretKey) throw new Error('For a hosted project, set both SUPABASE_URL and SUPABASE_SECRET_KEY.');

  const local = findRunningBackend(defaultDataDir());
  if (!local) throw new Error(`No backend is running on ${defaultDataDir()}. Run \`npx -y pnpm start\` first.`);
  return local;
}

async function main([email, ...extra]: string[]): Promise<string> {
  if (!email?.includes('@') || extra.length > 0) throw new Error('Usage: pnpm admin:grant EMAIL');
  const { apiUrl, secretKey } = chooseBackend();
  const granted = await grantAdmin(connectWithoutSession(apiUrl, secretKey), email).catch((cause: Error) => {
    throw new Error(`${apiUrl} did not take the request: ${cause.message}`, { cause });
  });
  if (!granted)
    throw new Error(`No confirmed account has the address ${email}. Sign up and follow the link in the mail first.`);
  return `${email} is an admin on ${apiUrl}.`;
}

try {
  console.log(await main(process.argv.slice(2).filter((arg) => arg !== '--')));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
