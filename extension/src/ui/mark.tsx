import source from '@sparven/shared/brand/mark.svg?raw';
import type { ReactElement } from 'react';

// Drawn inline, because a shop's content security policy can forbid an image.
function draw(holder: HTMLElement | null): void {
  holder?.replaceChildren(new DOMParser().parseFromString(source, 'image/svg+xml').documentElement);
}

export function Mark({ className }: { className: string }): ReactElement {
  return <span ref={draw} aria-hidden className={`block shrink-0 ${className}`} />;
}
