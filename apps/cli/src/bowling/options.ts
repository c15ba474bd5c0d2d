import { presets } from '@games/bowling';
import { Option } from 'commander';

export function variantOption(): Option {
  return new Option('--variant <name>', 'which game (default: ten-pin)').choices(
    Object.keys(presets),
  );
}

export const csvOption = (what: string) =>
  new Option('--csv', `print ${what} as CSV`).conflicts('json');
export const commaList = (text: string) => text.split(',').map((item) => item.trim());
