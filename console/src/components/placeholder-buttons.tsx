interface Props {
  placeholders: [name: string, label: string][];
  onChange: (text: string) => void;
}

/** Each puts its placeholder where the cursor is, in the text area of the form around it. */
export function PlaceholderButtons({ placeholders, onChange }: Props) {
  function insert({ form }: HTMLButtonElement, name: string): void {
    const field = form?.querySelector('textarea');
    if (!field) return;
    field.setRangeText(`{{${name}}}`, field.selectionStart, field.selectionEnd, 'end');
    onChange(field.value);
    field.focus();
  }

  return (
    <div className="flex flex-wrap gap-1.5">
      {placeholders.map(([name, label]) => (
        <button
          key={name}
          type="button"
          className="toggle"
          onClick={({ currentTarget }) => insert(currentTarget, name)}
        >
          + {label}
        </button>
      ))}
    </div>
  );
}
