// The probe runs among the page's own scripts, and talks to the engine through events on the document.
export const FROM_PROBE = 'sparven:probe';
export const TO_PROBE = 'sparven:engine';

export type ProbeReport =
  | { type: 'request'; id: number; content: string }
  | { type: 'response'; id: number; status: number }
  | { type: 'alert'; text: string };

export type ProbeOrder = 'expect-confirm' | 'refuse-confirm' | 'stop';
