import { createFunctionCaller } from '@sparven/shared/client/user-functions';
import { loadAuth } from './backend.ts';
import { settings } from './settings.ts';

/** Only for someone who is signed in. */
export const callFunction = createFunctionCaller({
  ...settings,
  accessToken: async () => (await (await loadAuth()).getSession()).data.session?.access_token ?? null,
});
