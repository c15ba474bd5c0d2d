declare module 'bowling' {
  export default function bowl(frames: string[]): { cumulative: number }[];
}
