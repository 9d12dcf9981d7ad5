import { loadAuth } from '../../../lib/backend.ts';

/** For the calls that do not go through `tables`. Empty when signed out, which the server refuses. */
export async function accessToken(): Promise<string> {
  const { data } = await (await loadAuth()).getSession();
  return data.session?.access_token ?? '';
}
