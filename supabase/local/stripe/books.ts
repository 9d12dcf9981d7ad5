// What the stand-in remembers. Objects have the fields that the functions read, under Stripe's names.
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { writePrivateJson } from '../data-dir.ts';

export interface Subscription {
  id: string;
  customer: string;
  status: 'active' | 'past_due' | 'canceled';
  start_date: number;
  cancel_at: number | null;
  latest_invoice: string | null;
  items: { data: [{ id: string; price: { id: string }; current_period_start: number; current_period_end: number }] };
}

export interface Charge {
  id: string;
  customer: string;
  payment_intent: string;
  status: 'succeeded';
  amount: number;
  amount_refunded: number;
  refunded: boolean;
  currency: 'sek';
  created: number;
}

/** A payment page or a visit to the portal. */
export interface Session {
  id: string;
  url: string;
  customer: string;
  kind: 'checkout' | 'change' | 'portal';
  status: 'open' | 'complete' | 'expired';
  locale: string;
  price: string;
  doneUrl: string;
  backUrl: string;
}

/** Each list has the newest first, as Stripe's do. */
export interface Books {
  customers: { id: string; email: string }[];
  subscriptions: Subscription[];
  charges: Charge[];
  invoicePayments: { invoice: string; payment: { payment_intent: string } }[];
  sessions: Session[];
  /** By idempotency key. */
  replies: Record<string, object>;
}

export const newId = (prefix: string): string => `${prefix}_test_${randomBytes(12).toString('hex')}`;

const fileIn = (dataDir: string): string => path.join(dataDir, 'test-payments.json');

export function loadBooks(dataDir: string): Books {
  if (existsSync(fileIn(dataDir))) return JSON.parse(readFileSync(fileIn(dataDir), 'utf8')) as Books;
  return { customers: [], subscriptions: [], charges: [], invoicePayments: [], sessions: [], replies: {} };
}

export function saveBooks(dataDir: string, books: Books): void {
  writePrivateJson(fileIn(dataDir), books);
}
