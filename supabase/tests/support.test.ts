import { answerTicket, fetchOwnTickets, fetchTicketQueue, writeToSupport } from '@sparven/shared/client/support';
import { PRODUCT } from '@sparven/shared/domain/product-config';
import { afterAll, expect, it, vi } from 'vitest';
import type { OutgoingMail } from '../functions/_shared/mail/compose.ts';
import { signedInAdmin, visitorClient } from '../testing/clients.ts';
import { startJsonService } from '../testing/json-service.ts';
import { refused, userOnPlan } from '../testing/plans.ts';
import { FIRST_PAGE, refusal } from '../testing/supply.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const mail = await startJsonService<OutgoingMail>();
const backend = await startTestBackend({ functionEnv: { MAIL_API_URL: mail.url, MAIL_API_KEY: 'key' } });
afterAll(() => Promise.all([backend.close(), mail.close()]));

const admin = await signedInAdmin(backend);
const [basic, premium, platinum] = [
  await userOnPlan(backend, 'basic'),
  await userOnPlan(backend, 'premium'),
  await userOnPlan(backend, 'platinum'),
];
const queue = async () => (await fetchTicketQueue(admin.client, { ...FIRST_PAGE, status: 'waiting' })).rows;

it('queues by plan, and then by time, and mails the team at once for Platinum', async () => {
  for (const [subject, user] of Object.entries({ first: basic, second: basic, premium, platinum }))
    await writeToSupport(user.client, { subject }, 'Hej');
  await writeToSupport(basic.client, { ticketId: (await queue())[2].id }, 'Hallå?');
  expect((await queue()).map(({ subject }) => subject)).toEqual(['platinum', 'premium', 'first', 'second']);

  await backend.runJob('send-mail');
  expect(mail.calls.splice(0)).toMatchObject([
    { headers: { authorization: 'Bearer key' }, body: { to: [PRODUCT.emails.team], reply_to: platinum.email } },
  ]);
});

it('refuses bad input, visitors and other people’s tickets', async () => {
  const [{ id }] = await queue();
  expect(await refused(writeToSupport(basic.client, { ticketId: id }, 'Hej'))).toBe('gone');
  expect(await refused(writeToSupport(visitorClient(backend), { subject: 'x' }, 'Hej'))).toBe('signedOut');
  for (const [subject, body] of [
    [' ', 'x'],
    ['x', '\n'],
    ['x'.repeat(121), 'x'],
    ['x', 'x'.repeat(5001)],
  ])
    expect(await refused(writeToSupport(basic.client, { subject }, body))).toBe('invalid');
  expect((await premium.client.from('support_messages').select()).data).toHaveLength(1);
});

it('mails a reply as text, and tries again under the same key until the service takes it', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const [, ticket] = await queue();
  await answerTicket(admin.client, ticket, '<b>Löst</b>');
  expect(await refusal(answerTicket(admin.client, ticket, 'Igen'))).toMatchObject({ reason: 'changed' });
  expect(await fetchOwnTickets(premium.client)).toMatchObject([
    { status: 'answered', messages: [{}, { isReply: true }] },
  ]);

  const turn = async (status: number, { isLater }: { isLater: boolean }) => {
    mail.answer = () => ({ status });
    if (isLater) await backend.sql('update private.outbox set next_try_at = now()');
    await backend.runJob('send-mail');
    return mail.calls.length;
  };
  expect([await turn(500, { isLater: false }), await turn(200, { isLater: false })]).toEqual([1, 1]);
  expect([await turn(200, { isLater: true }), await turn(200, { isLater: true })]).toEqual([2, 2]);
  const [first, second] = mail.calls;
  expect(second.headers['idempotency-key']).toBe(first.headers['idempotency-key'] ?? 'a key');
  expect(second.body).toMatchObject({ to: [premium.email], text: expect.stringContaining('<b>Löst</b>') });
  expect(second.body).not.toHaveProperty('html');
});
