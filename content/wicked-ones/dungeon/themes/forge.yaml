# yaml-language-server: $schema=../../../../schemas/wicked-ones-pack.json
# The Forge, a dungeon of industry, and its rooms.
themes:
  forge:
    name: Forge
    aliases: [Power Source]
    feature: Power Source
    text: >-
      Lava, steam or rushing water in the sanctum drives the whole works. Divert it for +1d on one
      action each downtime, and on one lock, trick or trap of your duties in each invasion.
    effects:
      - {rolls: downtime, uses: 1, dice: +1}
      - rolls: defence
        when: for a lock, a trick or a trap
        uses: 1
        per: invasion
        dice: +1
        own_duty: true

rooms:
  alchemist-lab:
    name: Alchemist Lab
    tier: 3
    theme: forge
    text: The imps brew day and night, so no concoction of tier 1 ever runs out.
    materials: stills, crates of reagents or a book of formulae
    effects:
      - steady_supply: [
          Beastlure, Blistermaker, Darkwater, Fire oil, Firedancer, Glowstick, Itching dust,
          Painkiller, Shrieker, Sneezing powder, Stink bomb, Wide-eye tablets]
  factory:
    name: Factory
    tier: 3
    theme: forge
    text: >-
      Every downtime the assembly line turns out a tier 1 contraption, or two ticks towards a
      greater one.
    materials: boiler plate, coal or pig iron
    effects:
      - {project_ticks: 2, downtime: craft}
  guild-hall:
    name: Guild Hall
    tier: 3
    theme: forge
    text: >-
      The minions hold meetings and pass motions. Nothing comes of it, but they feel heard: +1d on
      calamity rolls.
    materials: a great table, seating or ink and ledgers
    effects:
      - {rolls: calamity, dice: +1}
  mineshaft:
    name: Mineshaft
    tier: 3
    theme: forge
    text: >-
      Yields all you want of one common mineral. The digging breaks into a discovery at once, and
      discovery rolls get +1d from then on, that one too.
    materials: carts, rails or picks
    on_built:
      - say: The miners break through to something. Roll it with `wo discovery`.
    effects:
      - {rolls: discovery, dice: +1}
      - pick: {name: mineral}
      - steady_supply: ["{mineral}"]
  testing-chamber:
    name: Testing Chamber
    tier: 3
    theme: forge
    text: >-
      Pay a cost for a trial run. It cures an item of its volatility, makes a concoction bigger,
      broader or longer lasting, or gives +1d the next time that one item is used.
    materials: a blast door, winches or cogs
    effects:
      - {when: using an item that was tested for it, dice: +1}
      - {way: stabilise, stabilise: true}
  vehicle-bay:
    name: Vehicle Bay
    tier: 3
    theme: forge
    text: >-
      Houses one marvellous machine that flies, dives or rolls, and that the imps mend at each
      recovery. It is two of armoured, camouflaged, dependable, fast and nimble, and one of clumsy,
      distinct, noisy, rickety and slow.
    materials: engine parts, fuel or a splendid coat of paint
    effects:
      - pick: {name: vehicle, count: 2, options: [armoured, camouflaged, dependable, fast, nimble]}
      - pick: {name: vehicle-flaw, options: [clumsy, distinct, noisy, rickety, slow]}
  workshop:
    name: Workshop
    tier: 3
    theme: forge
    text: Proper benches give minions and imps +1d to build and to craft.
    materials: good tools, aprons or nails by the barrel
    effects:
      - {rolls: downtime, downtime: [build, craft], by: [minions, imps], dice: +1}
