# Random tables: `tablekeep table PACK-weather`.
tables:
  PACK-weather:
    name: Example weather
    dice: 2d6  # if left out, one die as large as the last row
    rows:      # every total needs exactly one row
      2-5: Fog to the knees.
      6-9: Low cloud.
      10-12: {text: "Rain, and with it:", table: PACK-rain}  # rolls on another table
  PACK-rain:
    name: Example rain
    rows: [Frogs, Ash, Hail]  # a list gives each row the same chance
