export interface DocumentSection {
  heading: string;
  /** A string is a paragraph, and an array a list. */
  blocks: (string | string[])[];
}

/** Reads a legal text: '# ' begins a section, '- ' a list item, and any other line is a paragraph. */
export function parseDocument(text: string): DocumentSection[] {
  return text
    .split(/^# /m)
    .slice(1)
    .map((section) => {
      const [heading = '', ...lines] = section.trim().split('\n');
      const blocks: DocumentSection['blocks'] = [];
      for (const line of lines) {
        const last = blocks.at(-1);
        if (!line.startsWith('- ')) blocks.push(line);
        else if (Array.isArray(last)) last.push(line.slice(2));
        else blocks.push([line.slice(2)]);
      }
      return { heading, blocks };
    });
}
