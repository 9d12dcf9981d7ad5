import type { Backend } from '../backend.ts';

export async function seedPlanFeatures(_backend: Backend): Promise<void> {}
