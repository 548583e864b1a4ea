terrains:
  marsh:
    patches: true
    effects: [{trigger: arrive, damage: 2}]
places:
  warm-spring:
    name: Warm spring
    type: landmark
    hex: "4,11"
    effects: [{trigger: arrive, heal: 5}]
  storm-drain:
    name: Storm drain
    type: landmark
    hex: "3,9"
    effects: [{trigger: arrive, may: true, teleport: radar}]
