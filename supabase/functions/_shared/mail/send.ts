import { claimMail, finishMail, type QueuedMail } from '../../../../shared/src/client/outbox.ts';
import { serviceClient } from '../clients.ts';
import type { FunctionEnv } from '../handler.ts';
import { compose } from './compose.ts';

const BATCH_SIZE = 10;
const TIMEOUT_MS = 8_000;

/** Returns what went wrong, if anything. The key lets the service drop a second try whose first got through. */
async function post(address: string, mail: QueuedMail, env: FunctionEnv): Promise<string | undefined> {
  const body = JSON.stringify(compose(mail, env));
  const reply = await fetch(address, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${env.MAIL_API_KEY}`,
      'content-type': 'application/json',
      'idempotency-key': mail.id,
    },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  await reply?.body?.cancel();
  if (reply?.ok) return undefined;
  return reply ? `HTTP ${reply.status}` : 'No answer';
}

/** Sends what is due, in at most `batches` rounds. Without a mail service it all stays in the queue. */
export async function sendDueMail(env: FunctionEnv, batches: number): Promise<void> {
  if (!env.MAIL_API_URL) return;
  const client = serviceClient(env);
  for (let round = 0; round < batches; round += 1) {
    const due = await claimMail(client, BATCH_SIZE);
    let hasFailed = false;
    for (const mail of due) {
      const error = await post(env.MAIL_API_URL, mail, env);
      await finishMail(client, mail.id, error);
      if (error) console.error(`Mail ${mail.id} was not sent: ${error}`);
      hasFailed ||= error !== undefined;
    }
    if (hasFailed || due.length < BATCH_SIZE) return;
  }
}

/** For a function that has just queued mail. Should this fail, the scheduler's next turn sends it. */
export function sendMailSoon(env: FunctionEnv): Promise<void> {
  return sendDueMail(env, 1).catch((error: unknown) => console.error('Mail is left for later:', error));
}
