# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The shadow and its abilities.
callings:
  shadow:
    name: Shadow
    text: A thief and a knife in the dark, gone before anyone turns round.
    flashbacks: lifting something precious, opening a way with a lie, hiding things for later
    best_at: skulk

abilities:
  prowler:
    name: Prowler
    calling: shadow
    core: true
    text: >-
      For 1 stress, move as nothing should: drop from a spire unhurt, flow through a throng, or
      vanish with no cover at all.
    effects: [{cost: 1, when: for a feat of agility}]
  dark-mind:
    name: Dark Mind
    calling: shadow
    also_for: [doomseeker]
    text: >-
      You may compel another wicked one, if the GM agrees that it fits. You earn a dark heart when
      they give in, and 1 stress when they hold back.
    effects: [{compels: true}]
  poisoner:
    name: Poisoner
    calling: shadow
    text: >-
      Tier 1 poisons that blind, dizzy, sicken or slow are a steady supply, with two supply slots of
      their own.
    effects:
      - {uses: 2, when: producing a poison}
      - steady_supply: [blinding poison, dizzying poison, sickening poison, slowing poison]
  pounce:
    name: Pounce
    calling: shadow
    text: +1d against someone who did not see you coming. A critical clears 1 stress.
    effects:
      - {when: against someone unawares, dice: +1, on_critical: [{stress: -1}]}
  slippery:
    name: Slippery
    calling: shadow
    text: >-
      Resist an attack successfully, and you also slip from view, rob the attacker or end up at
      their back.
    effects:
      - when: against an attack
        rolls: resistance
        on_success: [{say: "Also slip from view, rob the attacker or end up at their back."}]
  stalker:
    name: Stalker
    calling: shadow
    text: Sneak successfully, and those nearby either blunder from nerves or let a secret slip.
    effects:
      - when: sneaking near someone
        on_success: [{say: "Those nearby blunder from nerves, or let a secret slip."}]
  sticky-fingers:
    name: Sticky Fingers
    calling: shadow
    text: >-
      Every loot roll brings you 1 more gold, and you can keep 1 more. Once a raid, declare where
      some good loot lies.
    effects:
      - {loot_gold: +1, gold_cap: +1}
      - {when: declaring where good loot lies, uses: 1, per: raid, advisory: true}
  unseen-hand:
    name: Unseen Hand
    calling: shadow
    text: Assisting puts you at risk only on a failure, and the ally's critical clears 1 stress.
    effects:
      - {rolls: assist, hidden_help: true, on_critical: [{stress: -1}]}
