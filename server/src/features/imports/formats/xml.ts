import { UnreadableFile } from './problem.ts';

export interface XmlElement {
  attributes: string;
  content: string;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The elements of a name that never nests in itself, in one pass and without building a tree. */
export function* elements(xml: string, name: string): Generator<XmlElement, undefined> {
  const opening = new RegExp(`<((?:\\w{1,20}:)?${name})(?=[\\s/>])`, 'g');
  const tagEnd = /(?:[^<>"]|"[^<"]*"){0,2000}>/y;
  for (let tag = opening.exec(xml); tag; tag = opening.exec(xml)) {
    tagEnd.lastIndex = opening.lastIndex;
    const attributes = tagEnd.exec(xml)?.[0];
    const start = tagEnd.lastIndex;
    const end = attributes?.endsWith('/>') ? start : xml.indexOf(`</${tag[1]}>`, start);
    if (!attributes || end < 0) throw new UnreadableFile({ key: 'damaged' });
    opening.lastIndex = end;
    yield { attributes, content: xml.slice(start, end) };
  }
}

export const contentOf = (xml: string, name: string) =>
  elements(xml, name).next().value?.content ?? '';

export function attribute({ attributes }: XmlElement, name: string): string {
  const found = attributes.match(new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`));
  return unescapeXml(found?.[1] ?? found?.[2] ?? '');
}

export function unescapeXml(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/&(#?)(\w{1,8});/g, (entity, hash, name: string) => {
    if (!hash) return Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : entity;
    const code = Number(`0${name}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
}
