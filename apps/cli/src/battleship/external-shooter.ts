import { sinkRemotely } from '@games/battleship/protocol';
import { messageOf } from '@games/core';
import { Program } from '../arena/program.js';
import { environmentOf, seedFor } from './arena.js';
import { fleetOf, type Batch, type Outcome } from './batch.js';

/**
 * Has a program sink a batch's fleets, one after another so that it can learn. A figure that left
 * out the games that it failed would flatter it, so a failure ends the simulation.
 */
export async function shootWithProgram(
  { name, command }: { name: string; command: string },
  batch: Omit<Batch, 'level'>,
  { time, grace }: { time: number; grace: number },
  onOutcome: (outcome: Outcome) => void,
): Promise<void> {
  const program = new Program(command, environmentOf(time));
  const send = (call: unknown) => program.askWithin(call, time + grace);
  for (let game = batch.first; game < batch.first + batch.count; game++) {
    const [fleet, seed] = [fleetOf(batch, game), seedFor('program', batch.seed, game)];
    try {
      const { shots, turns } = await sinkRemotely(batch.rules, fleet, send, { seed });
      onOutcome({ shots: shots.length, turns });
    } catch (error) {
      throw await program.failure(name, `Game ${game + 1}: ${messageOf(error)}`);
    }
  }
  await program.stop();
}
