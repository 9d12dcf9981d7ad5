import { forScheduler } from '../_shared/for-scheduler.ts';
import { sendDueMail } from '../_shared/mail/send.ts';

const BATCHES_A_TURN = 10;

export const handler = forScheduler((env) => sendDueMail(env, BATCHES_A_TURN));
