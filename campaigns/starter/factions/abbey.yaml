# yaml-language-server: $schema=../schemas/factions.json
name: Abbey
notes: The abbot will pay well to keep his secret.
alignment: light
tier: 2
text: Forty monks, a famous bell and a great deal of silver.
clocks:
  - bless-the-mountain
secret: false
