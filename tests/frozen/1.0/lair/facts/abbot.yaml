# yaml-language-server: $schema=../schemas/facts.json
name: The abbot has been dead since spring
secret: false
