export { markShapes, shipShape, type ShipShape } from './geometry.js';
export { renderBoard, type RenderOptions } from './render.js';
