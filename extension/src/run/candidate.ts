/** A code that the shopper could use in a shop, wherever it came from. */
export interface Candidate {
  code: string;
  origin: 'catalog' | 'advertised' | 'private';
  description?: string;
  /** The stated value, as text: '20 %', '100 kr', 'Fri frakt'. */
  discount?: string;
  terms?: string;
  /** Epoch milliseconds. */
  startsAt?: number;
  expiresAt?: number;
  /** How often the code has been seen to work and to fail. */
  record?: { worked: number; failed: number };
  /** When it last worked for someone. */
  workedAt?: number;
}
