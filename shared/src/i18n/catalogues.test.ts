import { describe, expect, test } from 'vitest';

const catalogues = import.meta.glob('./*/*.json', { eager: true, import: 'default' });

const placeholdersOf = (catalogue) =>
  Object.fromEntries(
    Object.entries(catalogue).map(([key, text]) => [
      key,
      text.trim() ? (text.match(/\{\{.*?\}\}/g) ?? []).sort() : 'empty',
    ]),
  );

describe.for(['console', 'widget', 'tours', 'follow-up', 'guide', 'imports', 'server'])(
  'the %s catalogue',
  (name) => {
    test.for(['es', 'fr', 'de'])('has every key and placeholder in %s', (language) => {
      expect(placeholdersOf(catalogues[`./${name}/${language}.json`])).toEqual(
        placeholdersOf(catalogues[`./${name}/en.json`]),
      );
    });
  },
);
