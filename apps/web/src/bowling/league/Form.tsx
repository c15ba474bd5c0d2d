import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button, Dialog, messageOf, Notice } from '../../shell/index.js';

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  /** Gets the `value` of the button that was pressed. What it throws is shown in the form. */
  onSubmit: (button: string) => void;
  buttons?: ReactNode;
}

/** A form that keeps what was typed when the engine refuses it, and says why. */
export function Form({ onSubmit, buttons, children, className = 'stack', ...rest }: FormProps) {
  const [refusal, setRefusal] = useState<string>();
  return (
    <form
      {...rest}
      className={className}
      onChange={() => setRefusal(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        try {
          onSubmit(event.nativeEvent.submitter?.getAttribute('value') ?? '');
          setRefusal(undefined);
        } catch (error) {
          setRefusal(messageOf(error));
        }
      }}
    >
      {children}
      {refusal && <Notice tone="error">{refusal}</Notice>}
      {buttons && <div className="row">{buttons}</div>}
    </form>
  );
}

interface DialogProps extends Pick<FormProps, 'onSubmit' | 'children'> {
  title: string;
  onClose: () => void;
  submit?: string;
  /** More buttons, after the one that Enter presses. */
  buttons?: ReactNode;
}

/** A `Form` in a dialog, which closes once it is accepted. */
export function FormDialog(props: DialogProps) {
  const { title, onClose, onSubmit, submit = 'Save', buttons, children } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        onSubmit={(button) => {
          onSubmit(button);
          onClose();
        }}
        buttons={
          <>
            <Button type="submit" variant="primary">
              {submit}
            </Button>
            {buttons}
          </>
        }
      >
        {children}
      </Form>
    </Dialog>
  );
}
