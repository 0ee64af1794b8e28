import { Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';

interface Labelling {
  label: string;
  hint?: ReactNode;
  error?: string;
  /** What was saved elsewhere while this was being edited. */
  theirs?: string;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

/** Opens the part of the form that it is in. */
const reveal = (element: HTMLElement | null) =>
  element?.closest('details')?.setAttribute('open', '');

export function Theirs({ value }: { value: string }) {
  const { t } = useTranslation();
  return (
    <p
      ref={reveal}
      className="wrap-anywhere whitespace-pre-wrap border-l-2 border-bad pl-2 text-sm"
    >
      {value ? t('clash.field', { value }) : t('clash.emptied')}
    </p>
  );
}

function Labelled({
  label,
  hint,
  error,
  theirs,
  children,
}: Labelling & { children: (props: ControlProps) => ReactNode }) {
  const id = useId();
  return (
    <div className="grid min-w-0 content-start gap-1.5">
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      {children({
        id,
        className: 'control',
        'aria-invalid': Boolean(error),
        'aria-describedby': `${id}-note`,
      })}
      {theirs !== undefined && <Theirs value={theirs} />}
      <div id={`${id}-note`} className="text-sm text-soft empty:hidden">
        {error ? (
          <p role="alert" className="text-bad">
            {error}
          </p>
        ) : (
          hint
        )}
      </div>
    </div>
  );
}

export function Field({
  label,
  hint,
  error,
  theirs,
  ...props
}: Labelling & ComponentProps<'input'>) {
  return (
    <Labelled {...{ label, hint, error, theirs }}>
      {(control) => <input {...control} {...props} />}
    </Labelled>
  );
}

export function TextArea({
  label,
  hint,
  error,
  theirs,
  ...props
}: Labelling & ComponentProps<'textarea'>) {
  return (
    <Labelled {...{ label, hint, error, theirs }}>
      {(control) => <textarea rows={4} {...control} {...props} />}
    </Labelled>
  );
}

interface Options {
  options: readonly (readonly [value: string, label: string])[];
}

export function Select({
  label,
  hint,
  error,
  theirs,
  options,
  ...props
}: Labelling & Options & ComponentProps<'select'>) {
  return (
    <Labelled
      {...{ label, hint, error }}
      theirs={options.find(([value]) => value === theirs)?.[1] ?? theirs}
    >
      {(control) => (
        <select {...control} {...props}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** A checkbox or a radio button with its words. */
export function Choice({
  label,
  hint,
  error: _error,
  theirs: _theirs,
  ...props
}: Labelling & ComponentProps<'input'>) {
  const id = useId();
  return (
    <div className="group/choice flex gap-3 py-1.5 text-sm">
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}-note`}
        className="size-5 shrink-0 accent-ember"
        {...props}
      />
      <div className="min-w-0">
        <label htmlFor={id} className="block font-medium group-has-disabled/choice:text-soft">
          {label}
        </label>
        <div id={`${id}-note`} className="text-soft">
          {hint}
        </div>
      </div>
    </div>
  );
}

export function ChoiceGroup({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-medium">{legend}</legend>
      {children}
    </fieldset>
  );
}

export function SearchBox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (value: string) => void;
}) {
  return (
    <div className="relative">
      <Search className="pointer-events-none absolute top-3.5 left-3.5 text-soft" />
      <input
        type="search"
        className="control pl-10"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
