/**
 * A state as SVG, and the pictures and geometry that it is drawn with.
 *
 * @module
 */
export { artwork, artworkIds } from './artwork.js';
export { boardSize, tileCentre, tileOutline, type Point } from './geometry.js';
export { renderState, type RenderOptions } from './render.js';
