import * as v from 'valibot';
import { useSetting } from '../../shell/settings.js';
import { TextField } from '../../shell/ui/Field.js';

const text = v.string();

/** The name under which this device last played. */
export const useName = () => useSetting('online/name', text, '');

export function NameField({ error }: { error?: string | undefined }) {
  const [name, setName] = useName();
  return (
    <TextField
      label="Your name"
      required
      pattern=".*\S.*"
      maxLength={40}
      autoComplete="nickname"
      value={name}
      error={error}
      onChange={setName}
    />
  );
}
