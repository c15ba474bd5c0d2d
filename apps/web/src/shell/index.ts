// What the three games share. A game imports the shell through this file alone.
export type { GameScreens } from './catalog.js';
export { download } from './files.js';
export { createWorkers, useJob } from './jobs.js';
export { go, href } from './route.js';
export type { Format } from './saves/format.js';
export { GameMenu } from './saves/GameMenu.js';
export { Saved, type OpenGame } from './saves/Saved.js';
export { SharedView } from './saves/SharedLink.js';
export { startGame } from './saves/shelf.js';
export { StartPage } from './saves/StartPage.js';
export { useSetting } from './settings.js';
export { Button, FileButton, IconButton, LinkButton } from './ui/Button.js';
export { copyText } from './ui/clipboard.js';
export { Dialog } from './ui/Dialog.js';
export { Choice, NumberField, Select, Switch, TextArea, TextField } from './ui/Field.js';
export { gridCell, KeyGrid } from './ui/KeyGrid.js';
export { announce, messageOf, Notice, notify } from './ui/messages.js';
export { Page } from './ui/Page.js';
