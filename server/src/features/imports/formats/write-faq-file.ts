import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import type { ReadFaq } from './faq.ts';
import { writeSheet } from './write-sheet.ts';

type Faq = Required<ReadFaq>;

interface Column {
  title: string;
  cell: (faq: Faq) => string | undefined;
}

/** A file that `readFaqFile` reads back unchanged. */
export function writeFaqFile(
  faqs: readonly Faq[],
  format: 'csv' | 'xlsx',
): AsyncIterable<Uint8Array> {
  const columns = columnsFor(faqs);
  const rows = [
    columns.map(({ title }) => title),
    ...faqs.map((faq) => columns.map(({ cell }) => cell(faq) ?? '')),
  ];
  return writeSheet('FAQs', rows, format);
}

function columnsFor(faqs: readonly Faq[]): Column[] {
  const phrasingCount = Math.max(0, ...faqs.map(({ phrasings }) => phrasings.length));
  const languages = LANGUAGES.filter((language) => faqs.some((faq) => faq.translations[language]));
  return [
    { title: 'Question', cell: (faq) => faq.question },
    { title: 'Answer', cell: (faq) => faq.answer },
    { title: 'Visibility', cell: (faq) => faq.visibility },
    ...Array.from(
      { length: phrasingCount },
      (_, index): Column => ({
        title: `Phrasing ${index + 1}`,
        cell: (faq) => faq.phrasings[index],
      }),
    ),
    ...languages.flatMap((language): Column[] => [
      { title: `Question (${language})`, cell: (faq) => faq.translations[language]?.question },
      { title: `Answer (${language})`, cell: (faq) => faq.translations[language]?.answer },
      {
        title: `Outdated (${language})`,
        cell: (faq) => yesOrNo(faq.translations[language]?.stale),
      },
    ]),
  ];
}

function yesOrNo(flag: boolean | undefined): string {
  if (flag === undefined) return '';
  return flag ? 'yes' : 'no';
}
