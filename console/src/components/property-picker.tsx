import type { Property } from '@porchlight/shared/contract';
import { Command } from 'cmdk';
import { Check, ChevronsUpDown, House, X } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { matches } from '../lib/search.ts';
import { IconButton } from './button.tsx';

type Choice = Pick<Property, '_id' | 'name' | 'location'>;

interface Props {
  properties: Choice[];
  selected: Choice | undefined;
  onSelect: (id: string) => void;
  onClear?: () => void;
  placeholder?: string;
}

export function PropertyPicker({ properties, selected, onSelect, onClear, placeholder }: Props) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);

  function choose(id: string): void {
    setOpen(false);
    onSelect(id);
  }

  return (
    <div className="flex w-full min-w-0 max-w-md items-center gap-1">
      <Popover.Root open={open} onOpenChange={setOpen}>
        <Popover.Trigger className="control flex items-center gap-2.5 text-left">
          <House className="text-soft" />
          {selected && <span className="sr-only">{t('picker.label')}</span>}
          <span className={`flex-1 truncate ${selected ? 'font-medium' : 'text-soft'}`}>
            {selected?.name ?? placeholder ?? t('picker.placeholder')}
          </span>
          <ChevronsUpDown className="text-soft" />
        </Popover.Trigger>
        <Popover.Content
          align="start"
          sideOffset={6}
          aria-label={t('picker.placeholder')}
          className="card z-30 w-(--radix-popover-trigger-width) min-w-64 p-2 shadow-lg"
        >
          <Command
            label={t('properties.search')}
            defaultValue={selected?._id}
            filter={(_, typed, words = []) => Number(matches(typed, ...words))}
          >
            <Command.Input className="control" placeholder={t('properties.search')} />
            <Command.List label={t('nav.properties')} className="mt-2 max-h-72 overflow-y-auto">
              <Command.Empty className="p-3 text-sm text-soft">
                {t('common.noMatches')}
              </Command.Empty>
              {properties.map(({ _id, name, location }) => (
                <Command.Item
                  key={_id}
                  value={_id}
                  keywords={[name, location]}
                  onSelect={choose}
                  className="flex cursor-pointer items-center gap-2 rounded-lg px-3 py-2 aria-selected:bg-well"
                >
                  <span className="min-w-0 flex-1">
                    <span className="block truncate font-medium">{name}</span>
                    <span className="block truncate text-sm text-soft">{location}</span>
                  </span>
                  {_id === selected?._id && <Check className="text-ember" />}
                </Command.Item>
              ))}
            </Command.List>
          </Command>
        </Popover.Content>
      </Popover.Root>
      {selected && onClear && <IconButton icon={X} label={t('picker.clear')} onClick={onClear} />}
    </div>
  );
}
