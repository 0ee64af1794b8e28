import type { Property } from '@porchlight/shared/contract';
import { useOutletContext } from 'react-router-dom';
import { storage } from './storage.ts';

const KEY = 'selectedPropertyId';

/** The home that was last chosen on any screen, if it is still among these. */
export const chosenAmong = (properties: Property[]): Property | undefined =>
  properties.find(({ _id }) => _id === storage.get(KEY));

export const chosenOrFirst = (properties: Property[]): Property | undefined =>
  chosenAmong(properties) ?? properties[0];

export const chooseHome = (id: string | null): void => storage.set(KEY, id);

/** For a tab of a home's page. */
export const useHome = (): Property => useOutletContext();
