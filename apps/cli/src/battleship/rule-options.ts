import {
  announceRules,
  parseFleet,
  presets,
  turnRules,
  type PresetName,
  type Rules,
  type ShipClass,
  type Size,
} from '@games/battleship';
import { messageOf } from '@games/core';
import { InvalidArgumentError, Option, type Command } from 'commander';

export const presetNames = Object.keys(presets) as PresetName[];

/** A preset, and what is to be different from it. */
export interface RuleOptions extends Partial<
  Pick<Rules, 'fleet' | 'touching' | 'turn' | 'announce'>
> {
  readonly preset?: PresetName;
  readonly size?: Size;
}

function readSize(text: string): Size {
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (width === undefined) throw new InvalidArgumentError('Give a size such as 8 or 12x8.');
  return { width: Number(width), height: Number(height) };
}

function readFleet(text: string): ShipClass[] {
  try {
    return parseFleet(text);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

/** Adds the options that choose the rules. */
export function withRuleOptions(command: Command): Command {
  const options = [
    new Option('--preset <name>', 'the rule set (default: classic)').choices(presetNames),
    new Option('--size <size>', 'another board, such as 8 or 12x8').argParser(readSize),
    new Option(
      '--fleet <ships>',
      'other ships, such as 4,3,2 or 4x1,3x2 (count x length) or frigate:4,sloop:2',
    ).argParser(readFleet),
    new Option('--touching', 'ships may touch'),
    new Option('--no-touching', 'ships may not touch, even at corners'),
    new Option('--turn <rule>', 'how turns are taken').choices(turnRules),
    new Option('--announce <rule>', 'what the defender says').choices(announceRules),
  ];
  for (const option of options) command.addOption(option.conflicts('resume').helpGroup('Rules:'));
  return command;
}

/** The rules that the options choose. The engine checks them when they are first used. */
export function rulesOf(options: RuleOptions): Rules {
  const preset = presets[options.preset ?? 'classic'];
  const {
    fleet = preset.fleet,
    touching = preset.touching,
    turn = preset.turn,
    announce = preset.announce,
  } = options;
  return { ...preset, ...options.size, fleet, touching, turn, announce };
}
