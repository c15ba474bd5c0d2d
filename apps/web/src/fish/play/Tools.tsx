import { ChartNoAxesColumn, Flag, Lightbulb } from 'lucide-react';
import { Button, useFlag } from '../../shell/index.js';

/** Whether territory and the forecast are on show. */
export function useOverlays() {
  const [territory, showTerritory] = useFlag('fish/territory');
  const [forecast, showForecast] = useFlag('fish/forecast', true);
  return { territory, showTerritory, forecast, showForecast };
}

interface Props {
  overlays: ReturnType<typeof useOverlays>;
  /** Absent where the other players could not see a hint being taken. */
  hint: { readonly ask: () => void; readonly isOffered: boolean } | undefined;
}

export function Tools({ overlays, hint }: Props) {
  const { territory, showTerritory, forecast, showForecast } = overlays;
  return (
    <div className="fish-tools">
      {hint && (
        <Button icon={Lightbulb} disabled={!hint.isOffered} onClick={hint.ask}>
          Hint
        </Button>
      )}
      <Button icon={Flag} aria-pressed={territory} onClick={() => showTerritory(!territory)}>
        Territory
      </Button>
      <Button
        icon={ChartNoAxesColumn}
        aria-pressed={forecast}
        onClick={() => showForecast(!forecast)}
      >
        Forecast
      </Button>
    </div>
  );
}
