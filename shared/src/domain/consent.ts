/** Raise this when the categories or their purposes change: everyone is then asked again. */
export const CONSENT_VERSION = 1;

/** The categories that need consent. The third, necessary storage, is always on. */
export interface ConsentChoice {
  analytics: boolean;
  marketing: boolean;
}

export interface ConsentRecord extends ConsentChoice {
  /** Random, made in the browser, and used for nothing but tying a browser's choices together in the log. */
  id: string;
  version: number;
}
