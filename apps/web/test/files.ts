import { fireEvent, screen } from '@testing-library/react';

/** Gives a file to the button with this label, and waits for its dialog. */
export async function chooseFile(label, text, name = 'league.csv') {
  const input = (await screen.findByText(label, { selector: 'button' })).nextElementSibling;
  // jsdom's files cannot be read as bytes.
  const bytes = new Uint8Array(new TextEncoder().encode(text));
  const file = { name, size: bytes.length, arrayBuffer: async () => bytes.buffer };
  fireEvent.change(input, { target: { files: [file] } });
  return (await screen.findByText(name, { selector: 'dialog h2' })).closest('dialog');
}

/** Sets the field with this label. */
export function fill(label, value) {
  fireEvent.change(screen.getByLabelText(label, { selector: 'input, select' }), {
    target: { value },
  });
}

/** The text of each cell in each row of a table's body. */
export const rowsIn = (table) =>
  Array.from(table.querySelectorAll('tbody tr'), ({ children }) =>
    Array.from(children, ({ textContent }) => textContent.trim()),
  );
