// Every language is matched on every page: shops mix languages, and often state the wrong one.
import { da } from './da.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { fi } from './fi.ts';
import { fr } from './fr.ts';
import { nl } from './nl.ts';
import { no } from './no.ts';
import { sv } from './sv.ts';
import type { Vocabulary } from './vocabulary.ts';

export type Concept = keyof Vocabulary;

export const LANGUAGES: Record<string, Vocabulary> = { sv, en, no, da, fi, de, fr, nl };

const SPELLED_OUT: Record<string, string> = { ø: 'o', æ: 'ae', ß: 'ss', '’': "'" };

/** Lower case without accents, so that 'Värdekod' and a field named 'vardekod' read alike. */
export function fold(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.toLowerCase();
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u00ad\u200b-\u200d]/g, '')
    .replace(/[øæß’]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .replace(/\s+/g, ' ');
}

export const phrasesOf = (list: string): string[] => list.split(',').map((phrase) => phrase.trim());

const patterns = new Map<Concept, RegExp>();

function patternOf(concept: Concept): RegExp {
  let pattern = patterns.get(concept);
  if (!pattern) {
    const phrases = new Set(Object.values(LANGUAGES).flatMap((words) => phrasesOf(fold(words[concept]))));
    const sources = [...phrases]
      .sort((a, b) => b.length - a.length)
      .map((phrase) => phrase.replaceAll(' ', '[ -]?').replaceAll('*', '[a-z]{0,20}'));
    pattern = new RegExp(`(?<![a-z])(?:${sources.join('|')})(?![a-z])`, 'g');
    patterns.set(concept, pattern);
  }
  return pattern;
}

const MAX_REMEMBERED_TEXTS = 5000;
/** A page is read many times in a run, and nearly all of its texts stay the same. */
const answers = new Map<string, Partial<Record<Concept, boolean>>>();

function answersFor(folded: string): Partial<Record<Concept, boolean>> {
  if (answers.size > MAX_REMEMBERED_TEXTS) answers.clear();
  const known = answers.get(folded) ?? {};
  answers.set(folded, known);
  return known;
}

/** Whether folded text has a word for any of the concepts. */
export function says(folded: string, ...concepts: Concept[]): boolean {
  const known = answersFor(folded);
  return concepts.some((concept) => (known[concept] ??= folded.search(patternOf(concept)) >= 0));
}

/** Folded text without the words for the concepts. */
export function strip(folded: string, ...concepts: Concept[]): string {
  return concepts.reduce((text, concept) => text.replace(patternOf(concept), ' '), folded);
}

/** Whether folded text has no words but those for the concepts. */
export function saysOnly(folded: string, ...concepts: Concept[]): boolean {
  return says(folded, ...concepts) && !/[a-z\d]/.test(strip(folded, ...concepts));
}
