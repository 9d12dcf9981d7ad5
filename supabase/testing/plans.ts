import { planRefusalOf, type PlanRefusal } from '@sparven/shared/client/plan-refusal';
import type { PlanId } from '@sparven/shared/domain/plans';
import type { Product } from '@sparven/shared/domain/product/facts';
import type { Backend } from '../local/backend.ts';
import { signedInUser, type TestUser } from './clients.ts';

export const FLASK: Product = { name: 'Termos', price: 34900, currency: 'SEK', gtin: '2000000000022', inStock: true };

/** Skips the payment. */
export async function setPlan(backend: Backend, user: { id: string }, plan: PlanId): Promise<void> {
  await backend.sql('update public.profiles set subscription_tier = $2 where user_id = $1', [user.id, plan]);
}

export async function userOnPlan(backend: Backend, plan: PlanId): Promise<TestUser> {
  const user = await signedInUser(backend);
  await setPlan(backend, user, plan);
  return user;
}

export async function addStore(backend: Backend, name: string, domain: string): Promise<number> {
  const [row] = await backend.sql<{ store_id: number }>(
    `with store as (insert into public.stores (name) values ($1) returning id)
    insert into public.store_domains select $2, id from store returning store_id`,
    [name, domain],
  );
  return Number(row?.store_id);
}

/** Null if the call went through. */
export function refused(call: Promise<unknown>): Promise<PlanRefusal | null> {
  return call.then(
    () => null,
    (error: unknown) => planRefusalOf(error) ?? Promise.reject(error),
  );
}
