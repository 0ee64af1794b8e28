import { describe, expect, test } from 'vitest';
import { LANGUAGES, TEAM_LANGUAGES } from './languages.ts';

const catalogues = import.meta.glob('./*/*.json', { eager: true, import: 'default' });

const placeholdersOf = (catalogue) =>
  Object.fromEntries(
    Object.entries(catalogue).map(([key, text]) => [
      key,
      text.trim() ? (text.match(/\{\{.*?\}\}/g) ?? []).sort() : 'empty',
    ]),
  );

const FOR_TEAM = ['console', 'imports', 'team'];
const FOR_GUESTS = [
  'widget',
  'tours',
  'follow-up',
  'guide',
  'home',
  'server',
  'timed',
  'details',
  'cleaner',
];

describe.for([...FOR_TEAM, ...FOR_GUESTS])('the %s catalogue', (name) => {
  const languages = FOR_TEAM.includes(name) ? TEAM_LANGUAGES : LANGUAGES;
  test.for(languages.slice(1))('has every key and placeholder in %s', (language) => {
    expect(placeholdersOf(catalogues[`./${name}/${language}.json`])).toEqual(
      placeholdersOf(catalogues[`./${name}/en.json`]),
    );
  });
});
