# yaml-language-server: $schema=../schemas/facts.json
name: The abbot has been dead since spring
notes: >-
  [[Prior Jocelyn]] and [[Mother Tallow]] know. [[Brother Clapper]] has guessed.
secret: true
