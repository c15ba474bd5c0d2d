export const help = (
  <>
    <p>
      Enter each ball as a count, or switch to the pins and tap those left standing, which also
      records splits and leaves. On the keypad, press Split before the count to circle it.
    </p>
    <p>
      In ten-pin, a strike (X) is worth ten and the next two balls, and a spare (/) ten and the next
      one, so their frames stay blank until those are bowled.
    </p>
    <p>
      Tap a box to correct it. Each bowler keeps their own choice of keypad or pins. The menu skips,
      removes and adds bowlers.
    </p>
    <p>
      On a keyboard, type the digits, <kbd>X</kbd>, <kbd>/</kbd>, <kbd>-</kbd>, <kbd>F</kbd> for a
      foul and <kbd>S</kbd> for a split. <kbd>Backspace</kbd> undoes.
    </p>
  </>
);
