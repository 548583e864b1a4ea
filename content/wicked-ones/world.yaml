# yaml-language-server: $schema=../../schemas/wicked-ones-pack.json
# The kinds of thing that a campaign's world/ folder holds. A pack may add more.
world_kinds:
  npc:
    name: Person
    since: 1.1.0
    aliases: [people]
    plural: People
    names: npc-names
    known: {Trade: npc-trades, Looks: npc-looks}
    hidden: {Wants: npc-wants, Secret: npc-secrets}
  place:
    name: Place
    since: 1.1.0
    names: place-names
    known: {Seen: place-sights}
    hidden: {Prize: place-prizes, Danger: place-dangers}
  rumour:
    name: Rumour
    since: 1.1.0
    aliases: [rumor]
    thread: true
    names: rumours
    hidden: {Truth: rumour-truths}
