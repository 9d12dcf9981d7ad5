import { connectWithoutSession } from '@sparven/shared/client/client';
import { importCodes } from '@sparven/shared/client/code-imports';
import type { Backend } from '../../supabase/local/backend.ts';
import { DEMO_STORES } from '../shop/demo-stores.ts';

/** Lists the practice shops and their codes in a local backend. */
export async function importDemoCodes({ apiUrl, secretKey }: Backend): Promise<void> {
  const rows = DEMO_STORES.flatMap(({ name, domain, codes }) =>
    codes.map(({ code, description, discount, terms }) => ({
      domain,
      store: name,
      code,
      description,
      discount,
      terms,
    })),
  );
  await importCodes(connectWithoutSession(apiUrl, secretKey), rows);
}
