# yaml-language-server: $schema=../../schemas/zone-pack.json
# The nine Elements, one of each for every player, and the blue artifacts.
artifacts:
  element-of-fire:
    name: Element of Fire
    aliases: [Элемент Огня]
    text: A coal that has never been lit and never been cold.
    element: true
    per_player: true
    price: 800
  element-of-water:
    name: Element of Water
    aliases: [Элемент Воды]
    text: A drop the size of an apple. It does not wet.
    element: true
    per_player: true
    price: 800
  element-of-earth:
    name: Element of Earth
    aliases: [Элемент Земли]
    text: A pebble that everything else falls towards.
    element: true
    per_player: true
    price: 800
  element-of-air:
    name: Element of Air
    aliases: [Элемент Воздуха]
    text: An empty place that you can pick up.
    element: true
    per_player: true
    price: 800
  element-of-light:
    name: Element of Light
    aliases: [Элемент Света]
    text: It casts shadows towards itself.
    element: true
    per_player: true
    price: 800
  element-of-darkness:
    name: Element of Darkness
    aliases: [Элемент Тьмы]
    text: Best found by looking where you cannot.
    element: true
    per_player: true
    price: 800
  element-of-time:
    name: Element of Time
    aliases: [Элемент Времени]
    text: You remember finding it a moment before you do.
    element: true
    per_player: true
    price: 800
  element-of-life:
    name: Element of Life
    aliases: [Элемент Жизни]
    text: The wooden box that you keep it in has come into leaf.
    element: true
    per_player: true
    price: 800
  element-of-mind:
    name: Element of Mind
    aliases: [Элемент Разума]
    text: It was hoping that you would come.
    element: true
    per_player: true
    price: 800
  turtle-stone:
    name: Turtle stone
    aliases: [черепаший камень]
    text: Blows arrive a little tired.
    price: 1000
    effects: [{defence: +1}]
  hornet:
    name: Hornet
    aliases: [шершень]
    text: Tie it to the barrel and the bullets come out angry.
    price: 900
    effects: [{attack: +1}]
  tumbleweed:
    name: Tumbleweed
    aliases: [перекати-поле]
    text: Every road is slightly downhill.
    price: 900
    effects: [{steps: +1}]
  second-heart:
    name: Second heart
    aliases: [второе сердце]
    text: It beats in your pocket, half a beat ahead.
    price: 900
    effects: [{max_health: +5}]
  plantain:
    name: Iron plantain
    aliases: [подорожник]
    text: Your grandmother was right all along.
    price: 1000
    effects: [{regenerate: +1}]
  owl-eye:
    name: Owl's eye
    aliases: [совиный глаз]
    text: It blinks when you are about to take a wrong turn.
    price: 900
    effects: [{explore: +1}]
  bezoar:
    name: Bezoar
    aliases: [безоар]
    text: Do not ask whose stomach.
    price: 700
    effects: [{antidote: +1}]
  lizard-tail:
    name: Lizard's tail
    aliases: [хвост ящерицы]
    text: Something that looks like you stays behind.
    price: 600
    effects: [{flee: +1}]
  bad-penny:
    name: Bad penny
    aliases: [неразменный пятак]
    text: It is back in your purse by evening.
    price: 800
    effects: [{discount: 10}]
  lead-flower:
    name: Lead flower
    aliases: [свинцовый цветок]
    text: The counter falls silent and the petals grow heavier.
    price: 600
    effects: [{immune: radiation}]
  honey-tongue:
    name: Honey tongue
    aliases: [медовый язык]
    text: Clients find themselves rounding up.
    price: 800
    effects: [{fees: +10}]
  frozen-spark:
    name: Frozen spark
    aliases: [застывшая искра]
    text: Of no use whatever. Collectors adore it.
    price: 1400
  music-stone:
    name: Humming stone
    aliases: [поющий камень]
    text: Knows one tune, and physicists weep to hear it.
    price: 1100
