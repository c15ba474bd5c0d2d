import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton, Select } from '../../shell/index.js';

interface Props {
  options: readonly { value: number; label: string }[];
  week: number;
  onChange: (week: number) => void;
}

export function WeekPicker({ options, week, onChange }: Props) {
  const step = (by: number) => ({
    disabled: options.every(({ value }) => value !== week + by),
    onClick: () => onChange(week + by),
  });
  return (
    <div className="league-week" data-quick>
      <IconButton icon={ChevronLeft} label="Previous week" {...step(-1)} />
      <Select label="Week" hideLabel options={options} value={week} onChange={onChange} />
      <IconButton icon={ChevronRight} label="Next week" {...step(1)} />
    </div>
  );
}
