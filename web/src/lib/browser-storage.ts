type Area = 'localStorage' | 'sessionStorage';

// A browser that blocks site data throws on any use of storage. The site then works, but remembers nothing.

export function readStored(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether the value could be kept. */
export function writeStored(area: Area, key: string, value: string): boolean {
  try {
    window[area].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
