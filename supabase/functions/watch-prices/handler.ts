import { createFetcher } from '../_shared/fetcher/fetcher.ts';
import { forScheduler } from '../_shared/for-scheduler.ts';
import { sendMailSoon } from '../_shared/mail/send.ts';
import { checkDueOffers } from './check.ts';

/** Parsing takes processor time, of which a hosted function has two seconds a call. */
const DEFAULT_PAGES_A_TURN = 20;

export const handler = forScheduler(async (env) => {
  await checkDueOffers(createFetcher(env), Math.round(Number(env.WATCH_PAGES_PER_MINUTE)) || DEFAULT_PAGES_A_TURN);
  await sendMailSoon(env);
});
