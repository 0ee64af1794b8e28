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
