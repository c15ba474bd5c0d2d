import { createSave } from '@games/bowling/save';
import { ChartLine, ClipboardPaste, Trophy } from 'lucide-react';
import { useState } from 'react';
import { Button, href, LinkButton, StartPage, startGame } from '../../shell/index.js';
import { format } from '../format.js';
import { PasteDialog } from './PasteDialog.js';
import { SheetForm } from './SheetForm.js';

export function Start() {
  const [pasting, setPasting] = useState(false);

  const more = (
    <>
      <LinkButton icon={ChartLine} href={href('bowling', 'history')}>
        History
      </LinkButton>
      <LinkButton icon={Trophy} href={href('bowling', 'leagues')}>
        Leagues
      </LinkButton>
      <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
        Paste notation
      </Button>
    </>
  );

  return (
    <StartPage game="bowling" more={more}>
      <SheetForm
        label="Start bowling"
        onStart={(rules, setup) => startGame(format, createSave({ rules, setup }))}
      />
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </StartPage>
  );
}
