import { checkSubscription } from '@sparven/shared/client/subscription';
import type { PlanId } from '@sparven/shared/domain/plans';
import { useQuery } from '@tanstack/react-query';
import { useSession } from './backend.ts';
import { callFunction } from './functions.ts';

const CHECK_EVERY_MS = 60_000;

export interface Subscription {
  /** Basic when signed out, until the first answer, and after a failed check. */
  plan: PlanId;
  isLoading: boolean;
  isKnown: boolean;
  isWelcomeDue: boolean;
}

/** Decides only what is shown. The server checks the plan again on every call. */
export function useSubscription(everyMs = CHECK_EVERY_MS): Subscription {
  const { session, loading } = useSession();
  const userId = session?.user.id;
  const { data, isError, isLoading } = useQuery({
    queryKey: ['subscription', userId],
    enabled: userId !== undefined,
    refetchInterval: everyMs,
    // The payment is made in another tab.
    refetchOnWindowFocus: 'always',
    queryFn: () =>
      checkSubscription(callFunction).catch((error: unknown) => {
        console.error('The subscription check failed:', error);
        throw error;
      }),
  });
  const status = isError ? undefined : data;
  return {
    plan: status?.subscription_tier ?? 'basic',
    isLoading: loading || isLoading,
    isKnown: status !== undefined,
    isWelcomeDue: status?.subscribed === true && !status.seen_premium_welcome,
  };
}
