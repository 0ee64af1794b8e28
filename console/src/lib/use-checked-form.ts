import {
  type DefaultValues,
  type FieldValues,
  type Path,
  type RegisterOptions,
  useForm,
} from 'react-hook-form';

export type CheckedForm<Values extends FieldValues> = ReturnType<typeof useCheckedForm<Values>>;

/** A form that validates on submit, and clears a field's error as soon as that field is edited. */
export function useCheckedForm<Values extends FieldValues>(
  defaultValues: DefaultValues<Values>,
  /** With `follows`, fields that are not being edited take on fresh values from the server. */
  { follows }: { follows?: Values } = {},
) {
  const form = useForm<Values>({
    defaultValues,
    reValidateMode: 'onSubmit',
    values: follows,
    resetOptions: follows && { keepDirtyValues: true },
  });
  const { formState } = form;
  return {
    ...form,
    /** Props for one of the components in `field.tsx`. */
    field: <Name extends Path<Values>>(
      name: Name,
      validate?: RegisterOptions<Values, Name>['validate'],
    ) => ({
      ...form.register(name, { validate, onChange: () => form.clearErrors(name) }),
      error: form.getFieldState(name, formState).error?.message,
    }),
  };
}
