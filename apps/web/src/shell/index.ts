// What the games share. A game imports the shell through this file alone.
export { attempt } from './attempt.js';
export type { Catalog, GameScreens, Listing } from './catalog.js';
export { download } from './files.js';
export { createWorkers, useJob } from './jobs.js';
export { isEqual, memoByValue, remembered, useHandler } from './memo.js';
export { GameMenu, type MenuItem } from './play/GameMenu.js';
export type { SeatedOffer, SharedOffer } from './play/offer.js';
export { sameNames } from './play/names.js';
export type { Table } from './play/table.js';
export { UndoRedo } from './play/UndoRedo.js';
export { go, href } from './route.js';
export type { Format } from './saves/format.js';
export type { OpenGame } from './saves/open-game.js';
export { OpenButton } from './saves/OpenButton.js';
export { Saved } from './saves/Saved.js';
export { SharedView } from './saves/SharedLink.js';
export {
  listSaves,
  originOf,
  readable,
  storeSave,
  startGame,
  useSaves,
  type StoredSave,
} from './saves/store.js';
export { SaveList } from './saves/SaveList.js';
export { StartPage } from './saves/StartPage.js';
export { StorageNotice } from './saves/StorageNotice.js';
export { useFlag, useSetting } from './settings.js';
export { capitalised, counted, listed } from './words.js';
export { Button, FileButton, IconButton, LinkButton } from './ui/Button.js';
export { copyText } from './ui/clipboard.js';
export { Confirm } from './ui/Confirm.js';
export { Dialog } from './ui/Dialog.js';
export { Choice, NumberField, Select, Switch, TextArea, TextField } from './ui/Field.js';
export { gridCell, KeyGrid } from './ui/KeyGrid.js';
export { announce, messageOf, Notice, notify } from './ui/messages.js';
export { Page } from './ui/Page.js';
