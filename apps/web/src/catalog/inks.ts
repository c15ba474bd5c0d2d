// The posters are flat shapes in a few inks, the same in both themes.
export const ink = '#1d2433';
export const cream = '#fffaf0';
export const red = '#e4502e';
export const gold = '#ffc53d';
