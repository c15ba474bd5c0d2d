/** Black on white, in whatever width the paper has: no page size is set, so A4 and Letter both fit. */
export const STYLE = `
@page { margin: 12mm }
* { box-sizing: border-box }
body { max-width: 200mm; margin: 0 auto; padding: 1em; background: #fff; color: #111;
  font: 14px/1.3 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; font-variant-numeric: tabular-nums }
header { display: flex; flex-wrap: wrap; gap: 0 1em; justify-content: space-between; align-items: baseline;
  border-bottom: 2px solid }
h1 { margin: 0; font-size: 1.8em; overflow-wrap: anywhere }
h2 { margin: 1.1em 0 .25em; font-size: 1.15em; break-after: avoid }
p { margin: .4em 0 }
section { min-width: 0; overflow-x: auto }
table { width: 100%; border-collapse: collapse }
caption { padding: .2em .35em 0; font-weight: 700; text-align: left; overflow-wrap: anywhere }
th, td { padding: .12em .35em; font-weight: 400; text-align: right; white-space: nowrap }
thead th { border-bottom: 1px solid; font-size: .85em; color: #444; white-space: normal; vertical-align: bottom }
tbody { border-bottom: 1px solid #ccc; break-inside: avoid }
.name { width: 100%; min-width: 6em; text-align: left; white-space: normal; overflow-wrap: anywhere }
.standings .name { width: 30% }
.key, b { font-weight: 700 }
small, footer { font-size: .85em; color: #444 }
footer { margin-top: 1em }
.beside { display: grid; grid-template-columns: 3fr 2fr; gap: 0 2em; align-items: start; break-inside: avoid }
.beside > :only-child { grid-column: 1 / -1 }
.cards { display: grid; grid-template-columns: repeat(var(--across), minmax(0, 1fr)); gap: .5em 1.5em; align-items: start }
.cards > *, .whole { break-inside: avoid }
.whole + .cards { margin-top: .5em }
.highs { --across: 4 }
.highs thead { display: none }
.highs caption { border-bottom: 1px solid; font-size: .85em; font-weight: 400; color: #444 }
.highs .name { min-width: 0 }
.rosters { --across: 2 }
@media screen and (max-width: 640px) {
  .beside { grid-template-columns: minmax(0, 1fr) }
  .highs { --across: 2 }
  .rosters { --across: 1 }
}
@media print {
  body { max-width: none; padding: 0; font-size: 8pt; line-height: 1.2 }
  section { overflow: visible }
}
`;
