// What jsdom lacks. Layout, real clicks and the clipboard are tested in browsers: see e2e/tests/interface.
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

window.matchMedia = () => Object.assign(new EventTarget(), { matches: false }) as MediaQueryList;
Element.prototype.scrollIntoView = () => {};
afterEach(cleanup);

/** An element's text, with the no-break spaces of amounts as plain ones. */
export const textOf = (element: Element): string => element.textContent.replace(/\s+/g, ' ');
