# yaml-language-server: $schema=../../schemas/zone-pack.json
# The monsters, each with its three sides.
monsters:
  yellowbreast-chick:
    name: Yellowbreast chick
    aliases: [детёныш желтогрудки]
    text: A titmouse the size of a dog, with a spit that stings for days.
    green:  {health: 4, attack: 1d6-2, defence: 0, poison: 1, trophy: 100}
    yellow: {health: 8, attack: 1d6+1, defence: 1, poison: 1, trophy: 300}
    red:    {health: 25, attack: 2d6+2, defence: 2, poison: 2, trophy: 700}
  yellowbreast-hen:
    name: Yellowbreast hen
    aliases: [желтогрудка]
    text: She would like a word about the chick.
    green:  {health: 6, attack: 1d6-1, defence: 0, poison: 1, trophy: 150}
    yellow: {health: 10, attack: 1d6+2, defence: 1, poison: 1, trophy: 400}
    red:    {health: 29, attack: 2d6+3, defence: 2, poison: 2, trophy: 950}
  rat-knot:
    name: Rat knot
    aliases: [крысиный узел]
    text: Thirty rats, one tail, one mind.
    green:  {health: 5, attack: 1d6-1, defence: 0, trophy: 100}
    yellow: {health: 9, attack: 1d6+2, defence: 0, trophy: 250}
    red:    {health: 27, attack: 2d6+3, defence: 2, trophy: 700}
  ditch-dog:
    name: Ditch dog
    aliases: [канавный пёс]
    text: Lies flat as a puddle until you step over it.
    green:  {health: 5, attack: 1d6, defence: 0, strikes_first: true, trophy: 120}
    yellow: {health: 8, attack: 1d6+3, defence: 0, strikes_first: true, trophy: 350}
    red:    {health: 25, attack: 2d6+4, defence: 2, strikes_first: true, trophy: 850}
  slag-boar:
    name: Slag boar
    aliases: [шлаковый кабан]
    text: Wallows in furnace waste and lets it set.
    green:  {health: 8, attack: 1d6, defence: 1, trophy: 200}
    yellow: {health: 12, attack: 1d6+3, defence: 2, trophy: 450}
    red:    {health: 31, attack: 2d6+4, defence: 3, trophy: 1100}
  wire-worm:
    name: Wire worm
    aliases: [проволочник]
    text: Not all of the fence is fence.
    green:  {health: 4, attack: 1d6, defence: 1, trophy: 120}
    yellow: {health: 8, attack: 1d6+2, defence: 2, trophy: 350}
    red:    {health: 25, attack: 2d6+3, defence: 3, trophy: 850}
  lantern-moth:
    name: Lantern moth
    aliases: [фонарница]
    text: That friendly window in the distance has wings.
    green:  {health: 3, attack: 1d6-2, defence: 0, poison: 1, trophy: 80}
    yellow: {health: 7, attack: 1d6, defence: 0, poison: 2, trophy: 250}
    red:    {health: 24, attack: 2d6+1, defence: 2, poison: 3, trophy: 750}
  stilt-heron:
    name: Stilt heron
    aliases: [ходульник]
    text: You took its legs for two birches.
    green:  {health: 5, attack: 1d6, defence: 0, strikes_first: true, trophy: 130}
    yellow: {health: 9, attack: 1d6+3, defence: 1, strikes_first: true, trophy: 400}
    red:    {health: 26, attack: 2d6+4, defence: 2, strikes_first: true, trophy: 900}
  mire-toad:
    name: Mire toad
    aliases: [трясинная жаба]
    text: Swallows first and works out what it was later.
    green:  {health: 7, attack: 1d6-2, defence: 0, poison: 1, trophy: 140}
    yellow: {health: 11, attack: 1d6+1, defence: 1, poison: 2, trophy: 380}
    red:    {health: 29, attack: 2d6+2, defence: 2, poison: 2, trophy: 950}
  hollow-elk:
    name: Hollow elk
    aliases: [пустой лось]
    text: The wind whistles through it. It does not seem to mind.
    green:  {health: 9, attack: 1d6, defence: 0, trophy: 190}
    yellow: {health: 13, attack: 1d6+3, defence: 1, trophy: 450}
    red:    {health: 31, attack: 2d6+4, defence: 2, trophy: 1100}
  rust-crab:
    name: Rust crab
    aliases: [ржавый краб]
    text: Lives in an oil drum and is looking for a tank.
    green:  {health: 5, attack: 1d6-1, defence: 1, trophy: 130}
    yellow: {health: 9, attack: 1d6+2, defence: 2, trophy: 380}
    red:    {health: 27, attack: 2d6+3, defence: 3, trophy: 950}
  night-watchman:
    name: Night watchman
    aliases: [сторож]
    text: Still does his rounds. Still wants to see your pass.
    green:  {health: 7, attack: 1d6, defence: 0, trophy: 160}
    yellow: {health: 11, attack: 1d6+3, defence: 1, trophy: 400}
    red:    {health: 29, attack: 2d6+4, defence: 2, trophy: 950}
  glass-adder:
    name: Glass adder
    aliases: [стеклянная гадюка]
    text: You can see its last meal, and nothing else.
    green:  {health: 3, attack: 1d6-2, defence: 0, poison: 1, strikes_first: true, trophy: 120}
    yellow: {health: 6, attack: 1d6+1, defence: 1, poison: 2, strikes_first: true, trophy: 380}
    red:    {health: 24, attack: 2d6+1, defence: 2, poison: 3, strikes_first: true, trophy: 950}
  crow-cloud:
    name: Crow cloud
    aliases: [воронья туча]
    text: It rains feathers, then beaks.
    green:  {health: 6, attack: 1d6-1, defence: 0, trophy: 110}
    yellow: {health: 10, attack: 1d6+2, defence: 0, trophy: 280}
    red:    {health: 28, attack: 2d6+3, defence: 2, trophy: 750}
  burr-cat:
    name: Burr cat
    aliases: [репейный кот]
    text: Affectionate, and covered in hooks.
    green:  {health: 4, attack: 1d6+1, defence: 0, strikes_first: true, trophy: 140}
    yellow: {health: 8, attack: 1d6+3, defence: 1, strikes_first: true, trophy: 380}
    red:    {health: 25, attack: 2d6+4, defence: 2, strikes_first: true, trophy: 950}
  mimic-stump:
    name: Mimic stump
    aliases: [пень-обманщик]
    text: The only dry seat for miles.
    green:  {health: 7, attack: 1d6-1, defence: 1, strikes_first: true, trophy: 170}
    yellow: {health: 11, attack: 1d6+2, defence: 2, strikes_first: true, trophy: 450}
    red:    {health: 29, attack: 2d6+2, defence: 3, strikes_first: true, trophy: 1050}
  cellar-mole:
    name: Cellar mole
    aliases: [погребной крот]
    text: Digs towards footsteps and pickles.
    green:  {health: 6, attack: 1d6, defence: 0, trophy: 130}
    yellow: {health: 10, attack: 1d6+2, defence: 1, trophy: 330}
    red:    {health: 28, attack: 2d6+4, defence: 2, trophy: 850}
  tar-leech:
    name: Tar leech
    aliases: [смоляная пиявка]
    text: The road was not resurfaced.
    green:  {health: 5, attack: 1d6-2, defence: 0, poison: 1, trophy: 110}
    yellow: {health: 9, attack: 1d6, defence: 1, poison: 2, trophy: 330}
    red:    {health: 27, attack: 2d6+1, defence: 2, poison: 3, trophy: 850}
  spark-hare:
    name: Spark hare
    aliases: [искряк]
    text: Ten thousand volts with ears.
    green:  {health: 3, attack: 1d6+1, defence: 0, trophy: 110}
    yellow: {health: 7, attack: 1d6+4, defence: 0, trophy: 330}
    red:    {health: 24, attack: 2d6+4, defence: 2, trophy: 850}
  scarecrow:
    name: Walking scarecrow
    aliases: [пугало]
    text: One field closer every time that you look.
    green:  {health: 6, attack: 1d6, defence: 0, trophy: 130}
    yellow: {health: 10, attack: 1d6+3, defence: 1, trophy: 380}
    red:    {health: 28, attack: 2d6+4, defence: 2, trophy: 900}
  hive-bear:
    name: Hive bear
    aliases: [медведь-улей]
    text: The bees have the controls.
    green:  {health: 9, attack: 1d6-1, defence: 0, poison: 1, trophy: 220}
    yellow: {health: 13, attack: 1d6+2, defence: 1, poison: 1, trophy: 500}
    red:    {health: 31, attack: 2d6+4, defence: 2, poison: 1, trophy: 1200}
  echo:
    name: Echo
    aliases: [эхо]
    text: It has your voice, your coat and a better gun.
    green:  {health: 4, attack: 1d6, defence: 0, trophy: 110}
    yellow: {health: 8, attack: 1d6+3, defence: 1, trophy: 350}
    red:    {health: 26, attack: 2d6+4, defence: 2, trophy: 900}
  concrete-ram:
    name: Concrete ram
    aliases: [бетонный баран]
    text: Left its plinth outside the collective farm.
    green:  {health: 7, attack: 1d6+1, defence: 1, trophy: 210}
    yellow: {health: 12, attack: 1d6+4, defence: 2, trophy: 500}
    red:    {health: 30, attack: 2d6+4, defence: 3, trophy: 1200}
  land-pike:
    name: Land pike
    aliases: [сухопутная щука]
    text: Swims through long grass.
    green:  {health: 5, attack: 1d6+1, defence: 0, trophy: 140}
    yellow: {health: 9, attack: 1d6+4, defence: 1, trophy: 400}
    red:    {health: 27, attack: 2d6+4, defence: 2, trophy: 950}
  nettle-bride:
    name: Nettle bride
    aliases: [крапивная невеста]
    text: Waits at the crossroads with her arms open.
    green:  {health: 6, attack: 1d6-1, defence: 0, poison: 1, trophy: 150}
    yellow: {health: 10, attack: 1d6+1, defence: 1, poison: 2, trophy: 400}
    red:    {health: 28, attack: 2d6+2, defence: 2, poison: 3, trophy: 1000}
  pylon-spider:
    name: Pylon spider
    aliases: [столбовой паук]
    text: Those power lines were not there yesterday.
    green:  {health: 6, attack: 1d6, defence: 1, trophy: 180}
    yellow: {health: 10, attack: 1d6+3, defence: 1, strikes_first: true, trophy: 450}
    red:    {health: 29, attack: 2d6+4, defence: 2, poison: 1, strikes_first: true, trophy: 1150}
