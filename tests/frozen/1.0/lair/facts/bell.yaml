# yaml-language-server: $schema=../schemas/facts.json
name: The abbey's bell keeps the mountain asleep
secret: false
