import { useId, useState, type ComponentProps, type ReactNode } from 'react';

interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
}

type Controlled<Tag extends 'input' | 'textarea' | 'select', Value> = Labelled &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & {
    value: Value;
    onChange?: (value: Value) => void;
  };

interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

/** Splits a field's props into the frame around its control and the control's own. */
function useField<Props extends Labelled>({ label, hideLabel, hint, error, ...rest }: Props) {
  const id = useId();
  const note = error ?? hint;
  const control = {
    ...rest,
    id,
    'aria-invalid': error !== undefined,
    'aria-describedby': note ? `${id}-note` : undefined,
  };
  const frame = (input: ReactNode) => (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'label'}>
        {label}
      </label>
      {input}
      {note && (
        <p id={`${id}-note`} className={error ? 'field-error' : 'hint'} aria-live="polite">
          {note}
        </p>
      )}
    </div>
  );
  return [frame, control] as const;
}

export function TextField({ onChange, ...props }: Controlled<'input', string>) {
  const [frame, control] = useField(props);
  return frame(
    <input autoComplete="off" {...control} onChange={(e) => onChange?.(e.target.value)} />,
  );
}

export function TextArea({ onChange, ...props }: Controlled<'textarea', string>) {
  const [frame, control] = useField(props);
  return frame(
    <textarea
      rows={5}
      spellCheck={false}
      {...control}
      onChange={(e) => onChange?.(e.target.value)}
    />,
  );
}

/** A whole number, or undefined while the field is empty. Its form checks `min` and `max`. */
export function NumberField({
  value,
  onChange,
  ...props
}: Controlled<'input', number | undefined>) {
  // What was typed stays on show, even if the owner puts a default in place of an empty field.
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      type="number"
      inputMode="numeric"
      {...props}
      value={typed ?? String(value ?? '')}
      onBlur={() => setTyped(undefined)}
      onChange={(text) => {
        setTyped(text);
        onChange?.(text === '' ? undefined : Number(text));
      }}
    />
  );
}

export function Select<Value extends string | number>(
  props: Controlled<'select', Value> & { options: readonly Option<Value>[] },
) {
  const [frame, { options, onChange, ...control }] = useField(props);
  return frame(
    <select {...control} onChange={(e) => onChange?.(options[e.target.selectedIndex]!.value)}>
      {options.map(({ value, label, disabled }) => (
        <option key={value} value={value} disabled={disabled}>
          {label}
        </option>
      ))}
    </select>,
  );
}

interface ChoiceProps<Value> extends Omit<Labelled, 'error'> {
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few options, side by side. They are radio buttons, so the arrow keys work. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const { label, hideLabel, hint, options, value, onChange } = props;
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={hideLabel ? 'sr-only' : 'label'}>{label}</legend>
      <div className="choice" data-options={options.length}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps) {
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}
