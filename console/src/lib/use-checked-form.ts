import { t } from 'i18next';
import { useState } from 'react';
import {
  type DefaultValues,
  type FieldPathValue,
  type FieldValues,
  type Path,
  useForm,
  type Validate,
} from 'react-hook-form';

export type CheckedForm<Values extends FieldValues> = ReturnType<typeof useCheckedForm<Values>>;

/** A form that validates on submit, and clears a field's error as soon as that field is edited. */
export function useCheckedForm<Values extends FieldValues>(defaultValues: DefaultValues<Values>) {
  const form = useForm<Values>({ defaultValues, reValidateMode: 'onSubmit' });
  const [inputs] = useState(() => new Map<string, HTMLInputElement | null>());
  const { formState } = form;

  /** A date or time that is impossible, or half typed, has the same value as an empty one. */
  function unreadable(name: string): string | undefined {
    const input = inputs.get(name);
    const hasOddYear = input?.type === 'date' && !/^(2[01]\d\d-|$)/.test(input.value);
    if (!input?.validity.badInput && !hasOddYear) return undefined;
    return t(input.type === 'time' ? 'validation.time' : 'validation.date');
  }

  return {
    ...form,
    /** Props for one of the components in `field.tsx`. */
    field<Name extends Path<Values>>(
      name: Name,
      validate?: Validate<FieldPathValue<Values, Name>, Values>,
    ) {
      const props = form.register(name, {
        validate: (value, values) => unreadable(name) ?? validate?.(value, values),
        onChange: () => form.clearErrors(name),
      });
      return {
        ...props,
        ref(input: HTMLElement | null): void {
          inputs.set(name, input as HTMLInputElement | null);
          props.ref(input);
        },
        error: form.getFieldState(name, formState).error?.message,
      };
    },
  };
}
