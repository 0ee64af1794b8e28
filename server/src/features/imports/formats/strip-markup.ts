import { DomUtils, parseDocument } from 'htmlparser2';
import type { Warn } from './problem.ts';
import { cellsOfHtmlTable } from './read-html.ts';

// What site generators and note-taking programs add to Markdown. Plain text passes through here too,
// so each pattern must be one that nobody would type as a password.

type Rule = [pattern: RegExp, by: string | ((match: string, ...groups: string[]) => string)];

const FRONT_MATTER = /^(---|\+\+\+) *\n((?:.*\n){0,200}?)(?:\1|\.\.\.) *(?:\n|$)/;
const SETTING = /^(?:["']?[\w.-]+["']? *[:=](?:\s.*)?|\s.*|[-#[\]].*|)$/;
const SITE_KEY = /^(?:title|layout|date|tags|weight|draft|description|permalink|slug|author)\b/im;

const CODE = /^ *(```|~~~).*\n[\s\S]*?^ *\1 *$|`[^`\n]+`/gm;
const COMMENT =
  /<!--(?:[\s\S]*?-->|[\s\S]*?(?=\n#+ |$(?![\s\S])))|\{\{?-? ?\/\*[\s\S]*?\*\/ ?-?\}\}?|\{%-? *comment *-?%\}[\s\S]*?\{%-? *endcomment *-?%\}|(?<!\S)%%(?=\s|\p{L})[\s\S]*?%%(?!\S)|^ *\[(?:\/\/|comment)\]: .*$/gmu;
/** Private-use characters, which stand in for code while the rest is rewritten. */
const SHELVED = /\uE000(\d+)\uE001/g;

const ATTRIBUTES = `(?:\\s+[\\w:@.-]+(?:=(?:"[^"]*"|'[^']*'|\\{[^}]*\\}+|[^\\s>]+))?)*\\s*`;
const tag = (names: string, flags = 'gi') => new RegExp(`</?(?:${names})${ATTRIBUTES}/?>`, flags);
const element = (name: string) => new RegExp(`<(${name})${ATTRIBUTES}>([\\s\\S]*?)</\\1>`, 'gi');
const BLOCKS = 'div|p|section|aside|center|figure|figcaption|details|blockquote|ul|ol|dl|dd|hr';
const INLINE = 'span|a|b|i|u|em|strong|mark|small|font|code|kbd|sub|sup|abbr|ins|li|source|picture';
const MEDIA =
  /<(?:img|iframe|video)\s[^>]*>(?:<\/(?:iframe|video)>)?|!\[\[.*?\]\]|!\[[^\]\n]*\]\[[^\]\n]*\]|\[!\[[^\]\n]*\]\([^)\n]*\)\]\([^)\n]*\)/gi;

/** A box's or a tab's title: a question of its own, or a label on what follows. */
function titled(title: string | undefined): string {
  if (!title?.trim()) return '';
  return title.trim().endsWith('?') ? `\n**${title.trim()}**\n` : `\n${title.trim()}:\n`;
}
const titleIn = (markup: string) =>
  titled(markup.match(/\b(?:title|label|summary)="([^"]*)"/)?.[1]);

/** These can hold what the site would have shown, so the host is told of them. */
const TEMPLATES: Rule[] = [
  [/^import [^;\n]*?(?:\{[^}]*\} )?from ['"].*$|^export (?:const|default) .*$|^--8<--.*$/gm, ''],
  [/\{\{[<%][\s\S]{0,2000}?[>%]\}\}|\{%[\s\S]{0,2000}?%\}/g, titleIn],
  [/\{\{(?!\s*\w+\s*\}\})[^{}\n]*\}\}/g, ''],
  [new RegExp(`^ *</?[A-Z][a-z]\\w*${ATTRIBUTES}/?> *$`, 'gm'), titleIn],
  [/(?<=^# .*\n\n?)(?:(?:Created|Last edited|Status|Tags|Owner)(?: by| time)?: .*\n)+/, ''],
  [element('script|style|s|del|strike'), ''],
];

const DECORATION: Rule[] = [
  [/^.*\n\{:toc\}$|^\[\[?_?TOC_?\]?\]$/gim, ''],
  [/ *\{:[^{}\n]*\}| +\{ ?[#.][^{}\n]*\}(?= *#* *$)/gm, ''],
  [/^ *(?:!!!|\?\?\?\+?) \w+(?: "(.*)")? *$|^=== "(.*)" *$/gm, (_, box, tab) => titled(box ?? tab)],
  [/^ *:{3,} ?(?:\w+(?:\[(.*)\]| (.*))?)? *$/gm, (_, inside, after) => titled(inside ?? after)],
  [/^> ?\[!\w+\][-+]?(.*)$/gm, (_, title) => titled(title)],
  [/\[\[(?:[^[\]|\n]*\|)?([^[\]\n]+)\]\]/g, '$1'],
  [/^( *[-*+] )\[[ xX]\] +/gm, '$1'],
  [/^(.+)\n: (?=\S)/gm, '$1: '],
  [
    element('h[1-6]'),
    (_, name = '', text = '') => `\n${'#'.repeat(Number(name[1]))} ${oneLine(text)}\n`,
  ],
  [element('summary|dt'), (_, __, text = '') => `\n\n**${oneLine(text).replaceAll('**', '')}**\n`],
  [/<a\s[^>]*?href="([^"]*)"[^>]*>([^<]+)<\/a>/gi, '[$2]($1)'],
  [/^ *<(b|strong)>([^<]+)<\/\1>/gim, '**$2**'],
  [/<li(?:\s[^>]*)?>\s*/gi, '\n- '],
  [/^(?!\|).*<br ?\/?>.*$/gim, (line) => line.replace(/<br ?\/?>(?:$)?/gi, '\n').trimEnd()],
  [tag(BLOCKS), '\n'],
];

/** In a file with Markdown headings, the rest of its syntax is meant as such too. */
const MARKDOWN_ONLY: Rule[] = [
  [/(?<!\S):[a-z][a-z_-]{1,40}\d?:(?!\S) ?| \^[\w-]+$|^\*\[.+\]: .*$|^\w+:: .*$/gm, ''],
  [/^#[\p{L}/-]+(?: #[\p{L}/-]+)+$/gmu, ''],
  [/(?<!\S)==(\S(?:.*?\S)?)==(?=[\s.,;:!?]|$)/gm, '$1'],
  [/^([^\\\n]|\\[^\w\s\\])*\\$(?=\n\S)/gm, (line) => line.slice(0, -1)],
  [/&(?:#x?[\da-f]{1,6}|[a-z]{2,8});/gi, (entity) => DomUtils.textContent(parseDocument(entity))],
];
const STRUCK = /(?<=[^:] )~~[^~\n]+~~ ?/g;

const oneLine = (html: string) =>
  html
    .replace(/<[^<>]+>/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const applying = (rules: Rule[], text: string) =>
  rules.reduce(
    (result, [pattern, by]) =>
      typeof by === 'string' ? result.replace(pattern, by) : result.replace(pattern, by),
    text,
  );

function withoutFrontMatter(text: string, warn: Warn): string {
  const [block, , settings = ''] = text.match(FRONT_MATTER) ?? [];
  // A manual may also open with a rule above "Wi-Fi: Heron".
  const isForSite = /^[a-z]/.test(settings) || SITE_KEY.test(settings);
  if (!block || !isForSite || !settings.split('\n').every((line) => SETTING.test(line)))
    return text;
  warn('frontMatterSkipped');
  const body = text.slice(block.length);
  const [, title] = settings.match(/^title *[:=] *["']?([^>|\s].*?)["']?$/m) ?? [];
  // The site would show it as the page's heading.
  return title && !/^# |^=+$/m.test(body) ? `# ${title}\n${body}` : body;
}

function asMarkdownTable(html: string, warn: Warn): string {
  const rows = cellsOfHtmlTable(html, warn).map(
    (cells) =>
      `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', '<br>')).join(' | ')} |`,
  );
  return ['', rows[0], rows[0]?.replace(/(?:\\\||[^|])+/g, '---'), ...rows.slice(1), ''].join('\n');
}

/** Puts footnotes and the addresses of links where they are referred to. */
function withReferences(text: string): string {
  const targets = new Map<string, string>();
  const body = text.replace(
    /^ *\[(\^[^\]\n]+)\]: (.*)$|^ *\[([^\]\n]+)\]: +<?((?:https?|data|mailto|tel):[^\s>]*|[./#]\S*)>?(?: ".*")? *$/gm,
    (_, note, words, link, address) => {
      targets.set((note ?? link).toLowerCase(), words ?? address);
      return '';
    },
  );
  return body.replace(/\[([^[\]\n]+)\](?:\[([^[\]\n]*)\])?(?!\()/g, (written, label, name) => {
    const target = targets.get((name || label).toLowerCase());
    if (!target) return written;
    return label.startsWith('^') ? ` (${target})` : `[${label}](${target})`;
  });
}

/** The text without what no guest should read, and whether it is Markdown rather than plain text. */
export function stripMarkup(source: string, warn: Warn): { text: string; isMarkdown: boolean } {
  const shelf: string[] = [];
  let hasComments = false;
  // In one pass, since a comment can hold code and code a comment.
  let text = withoutFrontMatter(source.trimStart(), warn).replace(
    new RegExp(`${CODE.source}|(${COMMENT.source})`, 'gmu'),
    (found, _, comment) => {
      if (!comment) return `\uE000${shelf.push(found) - 1}\uE001`;
      hasComments = true;
      return '';
    },
  );
  if (hasComments) warn('commentsSkipped');
  const isMarkdown = /^#{1,6} \S/m.test(text) || /^(---|\+\+\+)\n/.test(source);
  if (text.search(MEDIA) >= 0) warn('picturesSkipped');
  text = text.replace(MEDIA, '').replace(element('table'), (html) => asMarkdownTable(html, warn));

  const written = applying(isMarkdown ? [...TEMPLATES, [STRUCK, '']] : TEMPLATES, text);
  if (written !== text) warn('markupSkipped');
  text = applying(DECORATION, written);
  // "a<b>c" may be a password, until some tag is closed.
  if (/<\/\w+>|<\w+ \w+="/.test(text)) text = text.replace(tag(INLINE), '');
  text = withReferences(isMarkdown ? applying(MARKDOWN_ONLY, text) : text);
  return { text: text.replace(SHELVED, (mark, at) => shelf[at] ?? mark), isMarkdown };
}
