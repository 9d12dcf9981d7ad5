import type { PlanId } from '../../domain/plans.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin, searchOf, type Page, type Search } from './call.ts';

export interface PlanOffer {
  kind: 'code' | 'deal';
  id: number;
  store: string;
  /** The code, or the deal's title. */
  title: string;
  discount: string | null;
  plan: PlanId;
}

/** Without a query, the codes and deals of the paid plans. With one, any that match. */
export function fetchPlanOffers(client: TableClient, search: Search): Promise<Page<PlanOffer>> {
  return callAdmin(client, 'admin_plan_offers', searchOf(search));
}

export function setOfferPlan(client: TableClient, { kind, id }: PlanOffer, plan: PlanId): Promise<void> {
  return callAdmin(client, 'admin_set_offer_plan', { _kind: kind, _id: id, _plan: plan });
}
