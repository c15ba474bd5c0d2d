/** The bot's levels, from one that a child can beat to full strength. */
export const levels = ['beginner', 'easy', 'medium', 'hard', 'expert'] as const;

/** The name of a level. */
export type Level = (typeof levels)[number];
