import { SaxesParser } from 'saxes';
import { DEEPEST_NESTING } from '../text.ts';
import { damagedFile, hasDoctype, tooIntricate } from './refusals.ts';
import { tidy } from './values.ts';

export interface XmlElement {
  /** In lower case, without a namespace prefix. */
  tag: string;
  text: string;
  children: XmlElement[];
}

const MOST_ELEMENTS = 200_000;

/** Builds the root and its descendants with wanted tags. Everything else, such as a portrait, streams past. */
export function parseXml(xml: string, wantedTags: ReadonlySet<string>): XmlElement {
  // The parser would gather the whole declaration, however long, before reporting it.
  if (xml.includes('<!DOCTYPE')) throw hasDoctype();

  const document: XmlElement = { tag: '', text: '', children: [] };
  const open: (XmlElement | null)[] = [document];
  let elements = 0;

  const addText = (text: string) => {
    const element = open.at(-1);
    if (element?.children.length === 0) element.text += text;
  };

  const parser = new SaxesParser();
  parser.on('opentag', ({ name }) => {
    const tag = name.slice(name.indexOf(':') + 1).toLowerCase();
    const parent = open.at(-1);
    const isWanted = parent === document || (parent && wantedTags.has(tag));
    const element = isWanted ? { tag, text: '', children: [] } : null;
    if (open.push(element) > DEEPEST_NESTING || (element && ++elements > MOST_ELEMENTS)) throw tooIntricate();
    if (element) parent?.children.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', () => {
    throw damagedFile();
  });
  parser.write(xml).close();

  return document.children[0] ?? document;
}

/** Every element at the end of a path of tags. */
export function findAll(from: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (found, tag) => found.flatMap(({ children }) => children.filter((child) => child.tag === tag)),
    [from],
  );
}

export const textAt = (from: XmlElement, ...path: string[]): string => tidy(findAll(from, ...path)[0]?.text ?? '');
