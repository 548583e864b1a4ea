# yaml-language-server: $schema=../schemas/facts.json
name: The miller sleeps like a log
by: Vex
secret: false
