import { expect, type Visit } from '../../support/fixtures.ts';

/** Runs, and checks the shop's own books against both the expected codes and the panel's claim. */
export async function expectToLeave(visit: Visit, ...codes: string[]): Promise<void> {
  const claimed = await visit.run();
  expect(visit.cart.applied.toSorted()).toEqual(codes.toSorted());
  expect(claimed).toBe(visit.before - visit.cart.total);
}

/** Holds the shop's answer to a code until `release` is called. `reached` resolves when the code arrives. */
export function holdAnswer({ shop }: Visit, code: string): { reached: Promise<void>; release: () => void } {
  const [reached, released] = [Promise.withResolvers<undefined>(), Promise.withResolvers<undefined>()];
  shop.beforeAnswer = (typed) => {
    if (typed !== code) return undefined;
    reached.resolve(undefined);
    return released.promise;
  };
  return { reached: reached.promise, release: () => released.resolve(undefined) };
}
