import { ChoiceGroup } from './field.tsx';

interface Props<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A row of choices of which one holds, such as a list's filter. */
export function Toggles<Value extends string | number>({
  label,
  options,
  value,
  onChange,
}: Props<Value>) {
  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-wrap gap-1.5">
      {options.map(([option, text]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
          className="toggle"
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface ManyProps<Value> extends Pick<Props<Value>, 'label' | 'options'> {
  hint?: string;
  values: Value[];
  onChange: (values: Value[]) => void;
}

/** A field of a form, of whose choices any can hold. */
export function ManyToggles<Value extends string | number>({
  label,
  hint,
  options,
  values,
  onChange,
}: ManyProps<Value>) {
  const flip = (flipped: Value) =>
    options
      .map(([option]) => option)
      .filter((option) => values.includes(option) !== (option === flipped));
  return (
    <ChoiceGroup legend={label}>
      <div className="flex flex-wrap gap-1.5">
        {options.map(([option, text]) => (
          <button
            key={option}
            type="button"
            aria-pressed={values.includes(option)}
            className="toggle"
            onClick={() => onChange(flip(option))}
          >
            {text}
          </button>
        ))}
      </div>
      {hint && <p className="mt-1.5 text-sm text-soft">{hint}</p>}
    </ChoiceGroup>
  );
}
