# yaml-language-server: $schema=../schemas/facts.json
name: Pilgrims are let in at dusk
by: Mora
secret: false
