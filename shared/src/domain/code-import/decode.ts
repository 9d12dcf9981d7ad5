import { Unreadable } from './problem.ts';
import { FILE_PROBLEMS } from './wordings.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

const startsWith = (bytes: Uint8Array, mark: number[]): boolean => mark.every((byte, index) => bytes[index] === byte);

export const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, ZIP);

/** What å, ä and ö from the old Mac and DOS code pages turn into as Windows-1252, where they follow a letter. */
const WRONG_CODE_PAGE = /\p{L}[ŒŠš†„]|[\u0080-\u009f]/u;

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return undefined;
}

function decodeLegacy(bytes: Uint8Array): string {
  const text = new TextDecoder('windows-1252').decode(bytes);
  const partlyUtf8 = /Ã[¥¤¶…„–©]/.test(text);
  if (partlyUtf8) throw new Unreadable(FILE_PROBLEMS.mixedEncodings);
  if (WRONG_CODE_PAGE.test(text)) throw new Unreadable(FILE_PROBLEMS.oldEncoding);
  return text;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeLegacy(bytes);
  }
}

/** UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Lines end in \n afterwards. */
export function decodeText(bytes: Uint8Array): string {
  if (startsWith(bytes, OLD_EXCEL)) throw new Unreadable(FILE_PROBLEMS.oldWorkbook);
  const text = decode(bytes);
  if (text.includes('\0')) throw new Unreadable(FILE_PROBLEMS.notText);
  return text.replace(/\r+\n?/g, '\n');
}
