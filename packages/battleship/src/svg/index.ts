/**
 * Boards and heat maps as SVG, and their shapes for other renderers.
 *
 * @module
 */
export { gridLines, markShapes, shipShape, type ShipShape } from './geometry.js';
export { renderBoard, type RenderOptions } from './render.js';
