import { strToU8, zipSync } from 'fflate';
import { escapeText } from './xml.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`;

const link = (kind: string, target: string): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
<Relationship Id="rId1" Type="${LINKS}/${kind}" Target="${target}"/></Relationships>`;

function rowXml(cells: string[], index: number): string {
  const cellXml = (text: string, column: number): string =>
    text &&
    `<c r="${String.fromCharCode(65 + column)}${index + 1}" t="inlineStr"><is><t>${escapeText(text)}</t></is></c>`;
  return `<row r="${index + 1}">${cells.map(cellXml).join('')}</row>`;
}

/** One sheet of up to 26 columns, in which every cell is text. */
export function writeWorkbook(name: string, rows: string[][]): Uint8Array<ArrayBuffer> {
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
    'xl/_rels/workbook.xml.rels': link('worksheet', 'worksheets/sheet1.xml'),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>
<sheet name="${escapeText(name)}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${MAIN}><cols><col min="1" max="26" width="24" customWidth="1"/></cols>
<sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
  };
  const files = Object.entries(parts).map(([path, xml]) => [
    path,
    strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`),
  ]);
  return zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
}
