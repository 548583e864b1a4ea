# yaml-language-server: $schema=../schemas/world.json
name: The miller keeps gold in his bellows
kind: rumour
text: Told at [[The Wet Dog]], by people who have never been asked to dinner.
notes: >-
  False. [[Hob Tanner]] started it to get credit. Other thieves believe it, and may pick the same
  night.
tags: [loot]
relations:
  about: [world/hob-tanner, world/mill]
