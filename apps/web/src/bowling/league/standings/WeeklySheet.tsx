import { renderWeeklySheet } from '@games/bowling/league';
import { Download, Printer } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { Button, download } from '../../../shell/index.js';
import type { OpenSeason } from '../open-season.js';
import { WeekPicker } from '../WeekPicker.js';
import { fileNameOf, lastBowled, weekOptions } from '../weeks.js';

/** The engine's sheet as it will be printed. The browser's own Print gives the same page. */
export function WeeklySheet({ league: { season, state } }: { league: OpenSeason }) {
  const last = lastBowled(state);
  const [wanted, setWanted] = useState(Infinity);
  const through = Math.min(wanted, last);
  const html = useMemo(() => renderWeeklySheet(season, { through }), [season, through]);
  const options = [{ value: 0, label: 'Before week 1' }, ...weekOptions(state).slice(0, last)];

  return (
    <>
      <div className="row league-heading">
        <WeekPicker options={options} week={through} onChange={setWanted} />
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          Print
        </Button>
        <Button
          icon={Download}
          onClick={() => download(fileNameOf(state, 'html', through), html, 'text/html')}
        >
          Download
        </Button>
      </div>
      <Paper html={html} />
    </>
  );
}

/** Shows a page's body with its own style sheet, in a shadow tree that keeps it from the site's. */
function Paper({ html }: { html: string }) {
  const host = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const page = new DOMParser().parseFromString(html, 'text/html');
    // The site has a main part already.
    for (const main of page.querySelectorAll('main')) main.replaceWith(...main.children);
    // Whatever scrolls sideways on a phone must be in reach of a keyboard.
    for (const section of page.querySelectorAll('section')) section.tabIndex = 0;
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: 'open' });
    root.replaceChildren(...page.querySelectorAll('style'), page.body);
  }, [html]);
  return <article ref={host} className="league-paper" aria-label="Weekly sheet" />;
}
