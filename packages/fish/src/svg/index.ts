export { artwork, artworkIds } from './artwork.js';
export { boardSize, tileCentre, tileOutline, type Point } from './geometry.js';
export { renderState, type RenderOptions } from './render.js';
