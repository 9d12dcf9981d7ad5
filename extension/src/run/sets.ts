export const isSubset = (part: string[], whole: string[]): boolean => part.every((code) => whole.includes(code));

export const isSameSet = (a: string[], b: string[]): boolean => a.length === b.length && isSubset(a, b);

export const without = (codes: string[], others: string[]): string[] => codes.filter((code) => !others.includes(code));

export const union = (a: string[], b: string[]): string[] => [...a, ...without(b, a)];
