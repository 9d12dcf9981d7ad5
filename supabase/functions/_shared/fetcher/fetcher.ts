import type { Client } from '../../../../shared/src/client/client.ts';
import { PRODUCT } from '../../../../shared/src/domain/product-config.ts';
import { serviceClient } from '../clients.ts';
import { LOCAL, type FunctionEnv } from '../handler.ts';
import { siteAddress } from '../site-address.ts';
import type { Access } from './download.ts';
import { REAL_NETWORK, type Network } from './network.ts';

export interface Fetcher extends Access {
  database: Client;
  /** How long after one reading of a page the next is due. */
  minutesBetween(url: string): number;
}

const DEFAULT_MINUTES = 180;
const MIN_MINUTES = 15;

export function createFetcher(env: FunctionEnv, network: Network = REAL_NETWORK): Fetcher {
  const isPracticeShop = env[LOCAL]?.isPracticeShop ?? (() => false);
  const minutes = Math.max(Math.round(Number(env.WATCH_INTERVAL_MINUTES)) || DEFAULT_MINUTES, MIN_MINUTES);
  return {
    network,
    isPracticeShop,
    userAgent: `${PRODUCT.name}Bot/1.0 (+${siteAddress(env, '/kontakt')})`,
    database: serviceClient(env),
    minutesBetween: (url) => (URL.canParse(url) && isPracticeShop(new URL(url)) ? 0 : minutes),
  };
}
