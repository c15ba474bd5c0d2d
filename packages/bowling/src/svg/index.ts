/**
 * The printable score sheet.
 *
 * @module
 */
export { renderSheet, type SheetOptions } from './sheet.js';
