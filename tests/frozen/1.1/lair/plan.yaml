# yaml-language-server: $schema=schemas/plan.json
goal: Light the dead volcano
steps:
  - Steal the miller's great bellows
  - Silence the abbey's bell
  - Kidnap a dwarven stoker
  - Divert the river from the crater
  - Take the key to the deep furnace
done: []
achieved: false
secret: false
