# yaml-language-server: $schema=../../schemas/zone-pack.json
# The catalogue. An item with no `sold_at` is sold at every base.
gear:
  berdan:
    name: Berdan rifle
    aliases: [берданка]
    text: Older than the Village, and as hard to kill.
    slot: weapon
    price: 300
    attack: 1d6
  pistol:
    name: Service pistol
    aliases: [пистолет]
    text: Signed out in 1986 and never signed back.
    slot: weapon
    price: 550
    attack: 1d6+1
  shotgun:
    name: Sawn-off shotgun
    aliases: [обрез]
    text: Aim is a matter of opinion.
    slot: weapon
    price: 900
    attack: 2d6-1
  carbine:
    name: Hunting carbine
    aliases: [карабин]
    text: Notched for elk, then for things with no name.
    slot: weapon
    price: 1400
    attack: 1d6+4
  ak-47:
    name: AK-47
    aliases: [АК-47, автомат]
    text: Works wet, frozen or slightly out of phase.
    slot: weapon
    price: 1800
    sold_at: [military-base, laboratory]
    attack: 2d6+2
  marksman-rifle:
    name: Marksman's rifle
    aliases: [винтовка]
    text: For meeting the wildlife from a polite distance.
    slot: weapon
    price: 2700
    sold_at: [military-base, laboratory]
    attack: 1d6+7
  machine-gun:
    name: Machine gun
    aliases: [пулемёт]
    text: Ends arguments, and most of the hedge behind them.
    slot: weapon
    price: 3400
    sold_at: [military-base, laboratory]
    attack: 3d6+2
  coilgun:
    name: Coilgun
    aliases: [гаусс-пушка]
    text: A prototype. Please fill in the form after each shot.
    slot: weapon
    price: 3600
    sold_at: [laboratory]
    attack: 3d6+5
  petrol-bomb:
    name: Petrol bomb
    aliases: [бутылка]
    text: The deposit on the bottle is not refunded.
    slot: grenades
    price: 80
    attack: 1d6-1
  grenade:
    name: Grenade
    aliases: [граната]
    text: Count to three. Near an anomaly, count to two.
    slot: grenades
    price: 180
    attack: 2d6-2
  thermite:
    name: Thermite charge
    aliases: [термитная шашка]
    text: Burns through hide, plate and floor.
    slot: grenades
    price: 250
    sold_at: [military-base, laboratory]
    attack: 3d6
  imploder:
    name: Imploder
    aliases: [имплодер]
    text: A pinch of anomaly in a jam jar.
    slot: grenades
    price: 320
    sold_at: [laboratory]
    attack: 4d6
  hard-hat:
    name: Hard hat
    aliases: [строительная каска]
    text: Rated for falling spanners.
    slot: helmet
    price: 200
    effects: [{defence: +1}]
  helmet:
    name: Helmet
    aliases: [каска]
    text: Army steel. Also a saucepan.
    slot: helmet
    price: 500
    effects: [{defence: +2}]
  visor-helmet:
    name: Visored helmet
    aliases: [шлем]
    text: You hear only your own breathing, which is a mercy.
    slot: helmet
    price: 1700
    sold_at: [military-base, laboratory]
    effects: [{defence: +3}]
  sealed-helmet:
    name: Sealed helmet
    aliases: [гермошлем]
    text: Lined with something that keeps the voices out.
    slot: helmet
    price: 1850
    sold_at: [laboratory]
    effects: [{defence: +3}, {antidote: +1}, {immune: psi}]
  padded-jacket:
    name: Padded jacket
    aliases: [ватник]
    text: Mostly patches, each with a story.
    slot: suit
    price: 450
    effects: [{defence: +1}]
  rubber-suit:
    name: Rubber suit
    aliases: [химзащита]
    text: Nothing gets in. Nothing gets out, either.
    slot: suit
    price: 800
    effects: [{defence: +1}, {antidote: +1}]
  flak-vest:
    name: Flak vest
    aliases: [бронежилет]
    text: One careful owner, one small hole.
    slot: suit
    price: 1600
    sold_at: [military-base, laboratory]
    effects: [{defence: +2}]
  field-suit:
    name: Research suit
    aliases: [научный костюм]
    text: Bright orange, so that they can find the suit.
    slot: suit
    price: 1700
    sold_at: [laboratory]
    effects: [{defence: +2}, {antidote: +2}, {immune: radiation}]
  exoskeleton:
    name: Exoskeleton
    aliases: [экзоскелет]
    text: It would finish the walk without you.
    slot: suit
    price: 2800
    sold_at: [laboratory]
    effects: [{defence: +3}, {steps: +1}]
  bandage:
    name: Bandage
    aliases: [бинт]
    text: Boiled at least once.
    slot: medkits
    price: 70
    heals: 5
  medkit:
    name: Medkit
    aliases: [аптечка]
    text: An orange box with the good pills still in it.
    slot: medkits
    price: 150
    heals: 10
  army-medkit:
    name: Army medkit
    aliases: [армейская аптечка]
    text: Three syringes, numbered. Do not skip to the third.
    slot: medkits
    price: 300
    sold_at: [military-base, laboratory]
    heals: 16
  serum:
    name: Serum
    aliases: [сыворотка]
    text: Approved for mice.
    slot: medkits
    price: 380
    sold_at: [laboratory]
    heals: 25
  flashlight:
    name: Flashlight
    aliases: [фонарик]
    text: Shows you the way, and shows you to everything else.
    slot: light
    price: 250
    effects: [{explore: +1}]
  night-vision:
    name: Night vision
    aliases: [прибор ночного видения, ПНВ]
    text: The dark turns green and turns out to be crowded.
    slot: light
    price: 1100
    sold_at: [military-base, laboratory]
    effects: [{explore: +2}]
  hiking-boots:
    name: Hiking boots
    aliases: [ботинки]
    text: Already broken in, by someone your size.
    slot: boots
    price: 450
    effects: [{steps: +1}]
  waders:
    name: Waders
    aliases: [болотники]
    text: The marsh may keep its opinion of you.
    slot: boots
    price: 200
    effects: [{immune: mire}]
  jump-boots:
    name: Paratrooper's boots
    aliases: [берцы]
    text: Laced to the knee and eager to be elsewhere.
    slot: boots
    price: 1500
    sold_at: [military-base, laboratory]
    effects: [{steps: +2}]
  spring-heels:
    name: Spring heels
    aliases: [скороходы]
    text: Each sole holds a sliver of something that hates the ground.
    slot: boots
    price: 1800
    sold_at: [laboratory]
    effects: [{steps: +3}]
  tinned-meat:
    name: Tinned meat
    aliases: [тушёнка]
    text: Throw it one way and run the other.
    slot: decoy
    price: 150
    effects: [{flee: +1}]
  flare-gun:
    name: Flare gun
    aliases: [ракетница]
    text: Everything in the Zone stops to look at a red star.
    slot: decoy
    price: 500
    sold_at: [military-base, laboratory]
    effects: [{flee: +2}]
  screamer:
    name: Screamer
    aliases: [ревун]
    text: Plays the call of something bigger.
    slot: decoy
    price: 600
    sold_at: [laboratory]
    effects: [{flee: +3}]
